#!/bin/sh
# Starts raymaze from xscreensaver's folder of savers, or "hacks".
#
# xscreensaver folds long lines of ~/.xscreensaver at any space, even one in a
# quoted path, and reads the indentation back as part of that path. Undo that.
tab=$(printf '\t')
for argument; do
	shift
	case $argument in
	*"$tab"*) argument=$(printf '%s\n' "$argument" | sed "s/ *${tab}[ $tab]*/ /g") ;;
	esac
	set -- "$@" "$argument"
done
exec "@PREFIX@/bin/raymaze" "$@"
