# Bash completion for the wg tools. Each tool works out the candidates from its own declarations.

_wg_tools() {
	local line=${COMP_LINE:0:COMP_POINT} words candidate game='' i
	read -ra words <<<"$line"
	[[ $line != *' ' ]] || words+=('')
	local typed=${words[-1]}

	# The game may be named after the cursor, too.
	for ((i = 1; i < ${#COMP_WORDS[@]} - 1; i++)); do
		[[ ${COMP_WORDS[i]} != -g && ${COMP_WORDS[i]} != --game ]] || game=${COMP_WORDS[i + 1]}
	done

	COMPREPLY=()
	while IFS= read -r candidate; do
		if [[ $candidate == :file ]]; then
			compopt -o filenames 2>/dev/null
			mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$typed")
		else
			# Bash replaces only what follows the last colon.
			printf -v candidate %q "${candidate#"${typed%"${typed##*:}"}"}"
			COMPREPLY+=("${candidate//\\,/,}")
		fi
	done < <(WG_COMPLETE_GAME=${game/#\~/$HOME} "${words[0]}" --complete "${words[@]:1}" 2>/dev/null)
}

complete -F _wg_tools wg-board wg-campaign wg-combat wg-game wg-map wg-morale wg-oob wg-orders wg-play wg-roll wg-rules \
	wg-scenario wg-show wg-smoke wg-weapons
