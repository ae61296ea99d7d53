"""One-Hour Wargames on the board."""
import math

from room import PHONE, TABLET, Room


class Board(Room):
    def give_orders(self, device, seat, goal):
        """Each unit attacks if it can, and else makes for the goal. Returns how many attack."""
        attacks = 0
        for name in [piece["id"] for piece in self.screen(seat)["pieces"] if piece["moves"] or piece["buttons"]]:
            piece = next(each for each in self.screen(seat)["pieces"] if each["id"] == name)
            target = next((each["target"] for each in piece["buttons"] if "target" in each), None)
            spot = min(piece["moves"], key=lambda each: math.dist(each, goal), default=None)
            if not target and not (spot and math.dist(spot, goal) < math.dist(piece["at"], goal) - 2):
                continue
            device.tap(f"{name},")
            if target:
                device.sees(" hits")
                self.assertRegex(device.text(), rf"{target}\s+\d\.\d hits")
                if not attacks:
                    device.check("board-attack")
                device.tap(f"{target},")
                attacks += 1
            else:
                device.tap_in_drawing(spot[0], -spot[1])
            self.assertEqual(device.script('return document.querySelectorAll(".refusal").length'), 0)
            if "ordered to" in device.find(f"{name},").get_attribute("aria-label"):
                self.orders += 1
        return attacks

    def test_a_whole_game_against_the_computer(self):
        self.run_tool("wg-board", "new", "ridge", "-g", "game.jsonl", "--seed", "browser")
        self.serve(3)
        umpire, red = self.sit("umpire", TABLET), self.sit("red")
        umpire.tap("More", "Blue", "Board")
        red.tap("R3,")
        red.check("board-moves")
        red.tap("R3,")
        self.orders = attacks = 0
        while self.screen("red")["is_own_move"]:
            attacks += self.give_orders(red, "red", (18, 17))
            red.tap("Play the turn")
            if "Turn 3 " in red.text():
                red.check("board-reply")
                umpire.check("board-reply")
                self.assertTrue(red.script('return document.querySelector(".last-move .trail")'))
        red.sees("The game is over")
        red.check("board-over")
        self.assertGreater(attacks, 5)
        self.assertGreater(self.orders, attacks)
        for tab in ["Briefing", "Log", "More"]:
            red.tap(tab)
            red.check(f"board-{tab.lower()}")

    def test_two_friends_take_turns_and_orders_are_secret_until_played(self):
        self.run_tool("wg-board", "new", "ridge", "-g", "game.jsonl", "--seed", "browser")
        self.serve(3)
        red, blue = self.sit("red"), self.sit("blue", TABLET)
        self.assertIsNone(blue.find("Play the turn"))
        red.tap("R1,")
        red.tap_in_drawing(10, -9)
        red.tap("Face ne")
        red.sees("ordered to move 10,9 ne")
        red.check("board-ordered")
        red.tap("R2,", "Move there", "Cancel its order")
        blue.tap("R1,")
        self.assertNotIn("10,9", blue.text())
        red.tap("Play the turn")
        blue.sees("blue to move")
        self.assertEqual([self.unit("R1")[key] for key in ["x", "y", "facing"]], [10, 9, "ne"])
        self.assertEqual(len([each for each in self.records() if each.get("result") == "move"]), 1)
        blue.tap("B1,")
        blue.check("board-moves")
        fills = blue.script('return [...document.querySelectorAll(".piece rect")].map((r) => r.getAttribute("fill"))')
        self.assertEqual(fills.count("#fff"), 6)

    def test_each_side_sets_up_and_places_its_reinforcements(self):
        self.run_tool("wg-board", "new", "crossroads", "-g", "game.jsonl", "--seed", "browser")
        self.serve(3)
        for seat, size in [("red", PHONE), ("blue", TABLET)]:
            device = self.sit(seat, size)
            pieces = [piece for piece in self.screen(seat)["pieces"] if piece["starts"]]
            for name in [pieces[0]["id"], pieces[-1]["id"]]:
                shown = self.screen(seat)["pieces"]
                piece = next(each for each in shown if each["id"] == name)
                spot = max(piece["starts"], key=lambda each: min(math.dist(each, other["at"]) for other in shown))
                device.tap(f"Place {name}" if piece.get("is_awaited") else f"{name},")
                if piece["moves"] and "Tap where it is to begin" not in device.text():
                    device.tap("Setting up")
                device.check("board-set-up")
                device.tap_in_drawing(spot[0], -spot[1])
                self.assertEqual([self.unit(name)["x"], self.unit(name)["y"]], spot)
