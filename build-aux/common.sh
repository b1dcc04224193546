# Shared by the scripts that build Oxbow. Sets $root, the top of the source tree.
root=$(cd "$(dirname "$0")/.." && pwd)

# install_packages JOB...: installs those of the jobs' packages that are missing. Other systems than
# Debian's are left alone, and meson says what they lack.
install_packages() {
    command -v dpkg-query >/dev/null || return 0
    local missing=() package sudo=()
    while read -r package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done < <(awk -v jobs=" $* " '/^\[/ { on = index(jobs, " " substr($0, 2, length - 2) " "); next } on' \
        "$root/build-aux/packages")
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -q
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qy --no-install-recommends "${missing[@]}"
}

# configure FOLDER [MESON OPTION]...: sets a build folder up, or brings its options up to date.
configure() {
    local folder=$1
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        meson setup "$folder" "$root" "$@"
    elif (($#)); then
        meson configure "$folder" "$@"
    fi
}
