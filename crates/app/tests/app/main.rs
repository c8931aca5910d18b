//! The application, called directly. The tests are one program, to link only once.

mod arranging;
mod backups;
mod clocks;
mod club;
mod coach;
mod data;
mod endgames;
mod faults;
mod games;
mod guests;
mod keeping;
mod ladder;
mod matches;
mod one_record;
mod openings;
mod play;
mod players;
mod practice;
mod printing;
mod progress;
mod reading;
mod released;
mod searching;
mod solving;
mod study;
mod table;
