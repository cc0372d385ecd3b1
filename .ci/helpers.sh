# The functions that .ci/run is written in.

failed=()

# Runs one check. A failure is kept for `report`, so that one run shows them all.
step() {
  local began=$SECONDS
  printf '\n==> %s\n' "$*"
  "$@" || failed+=("$*")
  printf '<== %d s\n' $((SECONDS - began))
}

report() {
  if ((${#failed[@]})); then
    printf '\nFAILED: %s' "${failed[@]}"
    echo
    exit 1
  fi
  printf '\nAll checks passed.\n'
}

# Needs root only if one of the packages is missing.
apt_install() {
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq "${missing[@]}"
}

# Where rustup cannot add the target, a whole toolchain comes from conda-forge and goes first on PATH.
install_wasm_target() {
  [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] && return
  rustup target add wasm32-unknown-unknown && return
  local prefix=$PWD/.tools/rust
  [[ -x $prefix/bin/cargo ]] ||
    micromamba create --yes --prefix "$prefix" --channel conda-forge rust=1.96 rust-std-wasm32-unknown-unknown=1.96
  export PATH=$prefix/bin:$PATH
}

# The checks start Python many thousand times, and a version manager's shim makes each start several times as slow.
prefer_system_python() {
  mkdir -p .tools/bin
  ln -sf /usr/bin/python3 .tools/bin/python3
  export PATH=$PWD/.tools/bin:$PATH
}

# Type-checks the command for the systems that the release workflow builds for, and that no test runs on.
check_other_systems() (
  local target targets=(x86_64-pc-windows-msvc aarch64-apple-darwin) prefix=$PWD/.tools/other-systems
  if ! rustup target add "${targets[@]}" 2>/dev/null; then
    local version packages=("${targets[@]/#/rust-std-}")
    version=$(rustc --version | cut -d ' ' -f 2)
    [[ -d $prefix/$version ]] ||
      micromamba create --yes --quiet --no-deps --prefix "$prefix/$version" --channel conda-forge \
        "${packages[@]/%/=$version}" || return
    # With `--target`, build scripts do not get these flags, and so keep the toolchain's own library.
    export RUSTFLAGS="--sysroot $prefix/$version"
  fi
  for target in "${targets[@]}"; do
    cargo check --locked --bin bfs-board --target "$target" || return
  done
)

# Ruff and mypy, on every Python file but the students' programs.
lint_python() {
  install_python_tools --requirement .ci/requirements.txt || return
  .tools/python/bin/ruff check && .tools/python/bin/ruff format --check && .tools/python/bin/mypy
}

install_python_tools() {
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv || return
  [[ -x .tools/python/bin/pip ]] || python3 -m venv .tools/python || return
  .tools/python/bin/pip install --quiet "$@"
}

lint_workflows() {
  local prefix=$PWD/.tools/actionlint
  [[ -x $prefix/bin/actionlint ]] || command -v actionlint >/dev/null ||
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge actionlint || return
  PATH=$prefix/bin:$PATH actionlint .github/workflows/*.yml
}

# mdBook, MkDocs, nbconvert and a validator of PowerPoint files, for tests/hosts/. Without micromamba, mdBook is built from source.
install_host_tools() {
  local prefix=$PWD/.tools/mdbook version=0.5.2
  if [[ $("$prefix/bin/mdbook" --version 2>/dev/null) != "mdbook v$version" ]]; then
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "mdbook=$version" ||
      cargo install --locked --root "$prefix" "mdbook@$version" || return
  fi
  install_python_tools --requirement tests/hosts/requirements.txt
}
