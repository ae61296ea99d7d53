"""Takes the README's picture of a phone."""
import unittest

from room import Room


class Picture(Room):
    def test_the_board_in_mid_game(self):
        self.run_tool("wg-board", "new", "ridge", "-g", "game.jsonl", "--seed", "oak")
        for _ in range(8):
            self.run_tool("wg-board", "auto", "-g", "game.jsonl", "--skill", "quick")
        self.serve(3)
        pieces = self.screen("red")["pieces"]
        shooter = next(piece for piece in pieces
                       if piece["moves"] and any("target" in each for each in piece["buttons"]))
        red = self.sit("red")
        red.tap(f"{shooter['id']},")
        red.check("board")


unittest.main()
