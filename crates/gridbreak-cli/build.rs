//! Links the release binary statically on Linux, where loading libraries takes longer than answering an easy map.
//!
//! Rust's own `crt-static` cannot be set for one package, and for a whole build it rules out procedural macros and
//! the Python module. So this script has the linker find archives under the names of the shared libraries that the
//! standard library asks for. It does so only if a trial program, linked the same way, runs.
//!
//! With LLD it also orders the code by `link/start_up.ld`.
//!
//! `GRIDBREAK_DYNAMIC=1` turns both off, as do compiler flags or a linker of one's own.

use std::env;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const OPT_OUT: &str = "GRIDBREAK_DYNAMIC";
const CODE_ORDER: &str = "link/start_up.ld";

/// Uses the parts of the C library that the binary needs: threads, unwinding, mathematics and child processes.
const TRIAL: &str = r#"
fn main() {
    assert!(std::thread::spawn(|| panic!()).join().is_err());
    assert!(std::hint::black_box(2.0_f64).powf(0.5) > 1.0);
    assert!(std::process::Command::new("").status().is_err());
}
"#;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed={CODE_ORDER}");
    println!("cargo::rerun-if-env-changed={OPT_OUT}");
    if is_plain_linux_release()
        && let Ok(arguments) = static_link_arguments()
    {
        for argument in arguments {
            println!("cargo::rustc-link-arg-bins={argument}");
            // The benchmark's rivals must start as quickly.
            println!("cargo::rustc-link-arg-benches={argument}");
        }
    }
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn is_plain_linux_release() -> bool {
    let target = setting("TARGET");
    let is_customized =
        [OPT_OUT, "CARGO_ENCODED_RUSTFLAGS", "RUSTC_LINKER"].iter().any(|name| !setting(name).is_empty());
    target.ends_with("-linux-gnu") && target == setting("HOST") && setting("PROFILE") == "release" && !is_customized
}

fn static_link_arguments() -> io::Result<Vec<String>> {
    let folder = PathBuf::from(setting("OUT_DIR"));
    // Each is a linker script. The linker looks in this folder before the system's.
    let c_library = format!("GROUP({} {} {})", archive("libc.a")?, archive("libgcc_eh.a")?, archive("libgcc.a")?);
    for name in ["c", "gcc_s", "dl", "pthread", "rt", "util"] {
        fs::write(folder.join(format!("lib{name}.so")), &c_library)?;
    }
    fs::write(folder.join("libm.so"), format!("INPUT({})", archive("libm.a")?))?;

    let arguments = vec![format!("-L{}", folder.display()), "-static-pie".to_owned()];
    let trial = run_trial(&folder, &arguments)?;

    let mut with_order = arguments.clone();
    with_order.push(format!("-T{}", Path::new(&setting("CARGO_MANIFEST_DIR")).join(CODE_ORDER).display()));
    // GNU ld takes more than ten minutes over so many patterns.
    let can_order = is_linked_by_lld(&trial)? && run_trial(&folder, &with_order).is_ok();
    Ok(if can_order { with_order } else { arguments })
}

/// The quoted path of one of the C compiler's archives.
fn archive(name: &str) -> io::Result<String> {
    let output = Command::new("cc").arg(format!("-print-file-name={name}")).output()?;
    let path = String::from_utf8_lossy(&output.stdout);
    if !Path::new(path.trim()).is_absolute() {
        return Err(io::ErrorKind::NotFound.into());
    }
    Ok(format!("\"{}\"", path.trim()))
}

/// Gives the path of the program.
fn run_trial(folder: &Path, arguments: &[String]) -> io::Result<PathBuf> {
    let source = folder.join("trial.rs");
    let program = folder.join("trial");
    fs::write(&source, TRIAL)?;
    let link_arguments = arguments.iter().map(|argument| format!("-Clink-arg={argument}"));
    succeed(Command::new(setting("RUSTC")).arg(&source).arg("-o").arg(&program).args(link_arguments))?;
    succeed(&mut Command::new(&program))?;
    Ok(program)
}

/// LLD signs what it links.
fn is_linked_by_lld(program: &Path) -> io::Result<bool> {
    Ok(String::from_utf8_lossy(&fs::read(program)?).contains("Linker: LLD"))
}

fn succeed(command: &mut Command) -> io::Result<()> {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
    if status.success() { Ok(()) } else { Err(io::ErrorKind::Unsupported.into()) }
}
