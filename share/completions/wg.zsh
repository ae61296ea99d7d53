#compdef wg-board wg-campaign wg-combat wg-game wg-map wg-morale wg-oob wg-orders wg-play wg-roll wg-rules wg-scenario wg-serve wg-show wg-smoke wg-weapons
# Zsh completion for the wg tools. Each tool works out the candidates from its own declarations.

local -a candidates
local at=${words[(I)-g|--game]} game=
(( at )) && game=${(Q)words[at+1]}
candidates=(${(f)"$(WG_COMPLETE_GAME=${game/#\~/$HOME} $words[1] --complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
(( ${candidates[(I):file]} )) && { compset -P '--*='; _files }
compadd -- ${candidates:#:file}
