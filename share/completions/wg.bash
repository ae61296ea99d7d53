# Bash completion for the wg tools. Each tool works out the candidates from its own declarations.

# Prints a line's words without their quotes, which may still be open. Nothing in it is run.
_wg_words() {
	local closing
	for closing in '' "'" '"'; do
		xargs true <<<"$1$closing" 2>/dev/null && xargs -r printf '%s\n' <<<"$1$closing" && return
	done
}

_wg_tools() {
	local line=${COMP_LINE:0:COMP_POINT} words all candidate game='' i
	mapfile -t words < <(_wg_words "${line}x")
	mapfile -t all < <(_wg_words "$COMP_LINE")
	words[-1]=${words[-1]%x}
	local typed=${words[-1]}

	# The game may be named after the cursor, too.
	for i in "${!all[@]}"; do
		case ${all[i]} in
		-g | --game) game=${all[i + 1]-} ;;
		--game=*) game=${all[i]#*=} ;;
		esac
	done

	COMPREPLY=()
	while IFS= read -r candidate; do
		if [[ $candidate == :file ]]; then
			compopt -o filenames 2>/dev/null
			mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "${typed##*[=<>]}")
		else
			# Bash replaces only what follows the last colon or equals sign.
			printf -v candidate %q "${candidate#"${typed%"${typed##*[:=]}"}"}"
			COMPREPLY+=("${candidate//\\,/,}")
		fi
	done < <(
		if [[ ${words[-2]} == *[\<\>] || $typed == *[\<\>]* ]]; then
			echo :file
		else
			WG_COMPLETE_GAME=${game/#\~/$HOME} "${words[0]}" --complete "${words[@]:1}" 2>/dev/null
		fi
	)
}

complete -F _wg_tools wg-board wg-campaign wg-combat wg-game wg-map wg-morale wg-oob wg-orders wg-play wg-roll \
	wg-rules wg-scenario wg-serve wg-show wg-smoke wg-weapons
