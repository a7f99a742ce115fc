fn main() {
    // The UI is compiled into the binary.
    println!("cargo:rerun-if-changed=../ui");
    tauri_build::build();
}
