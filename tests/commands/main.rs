//! The app's commands, called as the page calls them. They are one program, to link only once.

#[path = "../support/app.rs"]
mod app;
mod coach;
mod data;
mod endgames;
mod games;
mod play;
mod practice;
mod study;
mod table;
