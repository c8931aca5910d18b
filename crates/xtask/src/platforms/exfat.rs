//! Building the page on a disk that ignores letter case, as those of Windows and macOS do.

use std::fs::{self, File};
use std::path::Path;

use super::build_folder::folder;
use crate::setup;
use crate::shell::{Result, at, command, output, run};

/// Relative, since `output` takes no path with a space in it.
const IMAGE: &str = "target/other-systems/exfat.img";
const IMAGE_BYTES: u64 = 256 << 20;

pub fn build_the_page() -> Result {
    if output("id -u").as_deref() != Some("0") {
        eprintln!("SKIPPED: the build on an exFAT disk, because only root can mount one");
        return Ok(());
    }
    // The disk lies inside the project, so Node finds the packages in a folder above it.
    setup::install_npm_packages()?;
    let (disk, image) = (folder().join("exfat"), folder().join("exfat.img"));
    fs::create_dir_all(&disk).map_err(at(&disk))?;
    File::create(&image).and_then(|file| file.set_len(IMAGE_BYTES)).map_err(at(&image))?;
    run(&mut command(&format!("mkfs.exfat {IMAGE}")))?;
    let device = output(&format!("losetup --find --show {IMAGE}")).ok_or("no loop device")?;
    let built = run(command("mount.exfat-fuse").arg(&device).arg(&disk)).and_then(|()| {
        let built = build_on(&disk);
        built.and(run(command("umount").arg(&disk)))
    });
    built.and(run(command("losetup --detach").arg(&device)))
}

fn build_on(disk: &Path) -> Result {
    run(command("git checkout-index --all").arg(format!("--prefix={}/", disk.display())))?;
    run(command("npm run build").current_dir(disk))
}
