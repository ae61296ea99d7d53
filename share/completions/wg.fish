# Fish completion for the wg tools. Each tool works out the candidates from its own declarations.

function __wg_tools
    set -l words (commandline --current-process --cut-at-cursor --tokenize)
    set -l all (commandline --current-process --tokenize)
    set -l typed (commandline --current-token --cut-at-cursor | string unescape)
    set all (string replace --regex -- '^--game=' '--game'\n $all)
    set -l at (contains --index -- -g $all; or contains --index -- --game $all)
    set -lx WG_COMPLETE_GAME (test -n "$at"; and string replace --regex -- '^~' $HOME $all[(math $at + 1)])
    for candidate in (command $words[1] --complete $words[2..] "$typed" 2>/dev/null)
        if test $candidate = :file
            set -l option (string match --regex -- '^--[^=]*=' "$typed")
            printf '%s\n' "$option"(__fish_complete_path (string replace --regex -- '^--[^=]*=' '' "$typed"))
        else
            echo $candidate
        end
    end
end

for tool in wg-board wg-campaign wg-combat wg-game wg-map wg-morale wg-oob wg-orders \
    wg-play wg-roll wg-rules wg-scenario wg-serve wg-show wg-smoke wg-weapons
    complete --erase --command $tool
    complete --command $tool --no-files --arguments '(__wg_tools)'
end
