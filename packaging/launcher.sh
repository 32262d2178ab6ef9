#!/bin/sh
# Cartwright, a studio for making PICO-8 games. Make this file executable, and run it.
#
#   THIS [CART]             opens the studio
#   THIS --cli ...          runs the command line
#   THIS --add-to-desktop   puts it in your menu
#
# The rest of the file is a .tar.gz, which the first run unpacks into your cache.
set -eu
home=${XDG_CACHE_HOME:-$HOME/.cache}/Cartwright
folder=$home/@BUILD@

if [ ! -x "$folder/bin/cartwright" ]; then
    mkdir -p "$home"
    scratch=$(mktemp -d "$home/unpacking.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    if ! tail -n +@LINE@ "$0" | tar -xz --no-same-owner -C "$scratch"; then
        echo "cartwright: cannot unpack into $home. The download is cut short, or the disk is full." >&2
        exit 2
    fi
    # Another run may have been quicker.
    [ -x "$folder/bin/cartwright" ] || { rm -rf "$folder" && mv -T "$scratch" "$folder"; } || [ -d "$folder" ]
    rm -rf "$scratch"
fi

case ${1:-} in
--cli) shift && exec "$folder/bin/cartwright-cli" "$@" ;;
--add-to-desktop) exec "$folder/bin/cartwright-add-to-desktop" "$(realpath "$0")" ;;
*) exec "$folder/bin/cartwright" "$@" ;;
esac
