//! The command line. It exists only on native targets.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    bfs_board::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
