"""The campaign."""
from room import EXAMPLES, TABLET, Room


class Campaign(Room):
    def tap_place(self, device, seat, name):
        device.tap_in_drawing(*next(each["at"] for each in self.screen(seat)["places"] if each["typed"] == name))

    def form_on(self, device):
        return device.script('return document.querySelector("textarea").value')

    def test_two_players_send_in_their_forms_and_the_referee_plays_the_month(self):
        self.run_tool("sh", EXAMPLES / "1861.sh", "game.jsonl", "browser")
        self.serve(3)
        north, south, referee = self.sit("Union"), self.sit("Confederacy", TABLET), self.sit("umpire", TABLET)
        army = self.screen("Union")["forces"][0]
        north.tap("Orders")
        self.tap_place(north, "Union", army["place"])
        self.tap_place(north, "Union", "Richmond")
        self.assertIn(f'{army["typed"]}: march to Richmond\n', self.form_on(north))
        north.browser.refresh()
        north.tap("Orders", army["name"])
        self.assertIn("march to Richmond", self.form_on(north))
        north.check("campaign-orders")
        north.tap("Send these orders")
        north.sees("Your orders for this month are in")
        north.check("campaign-sent")
        referee.sees("Union: sent in")
        self.assertIsNone(north.find("Play the month"))

        south.tap("Orders", self.screen("Confederacy")["forces"][0]["name"], "defend")
        south.check("campaign-orders")
        self.tap_place(south, "Confederacy", "Richmond")
        south.tap("Send these orders")
        south.sees("Your orders for this month are in")
        month = self.screen("Union")["when"]
        referee.check("campaign-referee")
        referee.tap("Play the month", "Yes", "Map")
        referee.check("campaign-map")
        self.assertNotEqual(self.screen("Union")["when"], month)
        for device in [north, south]:
            device.sees(self.screen("Union")["when"])
            device.tap("Report")
            device.check("campaign-report")

    def test_a_whole_war_alone(self):
        self.run_tool("sh", EXAMPLES / "1805.sh", "--play", "France", "game.jsonl", "browser")
        self.serve(2)
        france = self.sit("France")
        france.tap("Orders", "Grande Armée", "attack")
        self.tap_place(france, "France", "Ulm")
        france.script('document.querySelector("textarea").value += "Masséna march to Atlantis"')
        france.tap("Send these orders")
        france.sees("Atlantis")
        self.assertIn("attack Ulm", self.form_on(france))
        for _ in range(24):
            # The computer's hint stands in for the player's head.
            hint = self.run_tool("wg-play", "game.jsonl", "--line", "hint")
            france.script('document.querySelector("textarea").value = arguments[0]', hint + "Grande Armée: carry on")
            france.tap("Send these orders", "Play the month", "Yes")
        france.tap("Report")
        france.sees("France, September 1807")
        france.check("campaign-war")
        self.assertTrue(any(each.get("result") == "captured" and each.get("nation") == "France"
                            for each in self.records()))
