"""The Civil War, with figures."""
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys

from room import EXAMPLES, PHONE, TABLET, Room, until


class Table(Room):
    def start(self, *options, charts="brigade"):
        self.run_tool("wg-scenario", "--from", EXAMPLES / "gettysburg.battle", "--charts", EXAMPLES / charts,
                      "--seed", "browser", "-g", "game.jsonl", *options)

    def test_a_whole_battle_between_two_players(self):
        self.start()
        self.serve(3)
        union, rebel, umpire = self.sit("union"), self.sit("confederate", TABLET), self.sit("umpire")
        self.assertNotIn("Iron Brigade", rebel.text())

        union.tap("Gamble", "Lose 1 stand")
        self.assertEqual((union.taps, self.unit("U1.1")["men"]), (2, 1400))
        union.tap("Disordered")
        self.assertTrue(self.unit("U1.1")["disordered"])
        union.check("table-unit")
        rebel.sees("disordered")
        union.tap("Close", "Undo")
        self.assertNotIn("disordered", self.unit("U1.1"))

        rebel.tap("Davis", "Musketry at Devin")
        rebel.sees("%")
        rebel.check("table-odds")
        rebel.type("Your roll", "10")
        rebel.tap("Roll, up to 4")
        self.assertEqual(rebel.taps, 3)
        rebel.sees("Murderous")
        rebel.check("table-result")
        rebel.tap("Done")
        self.assertIsNone(rebel.find("Undo"))
        union.sees("4/6")

        union.taps = 0
        union.tap("Devin", "Morale check")
        union.sees("%")
        union.check("table-check")
        union.tap("Roll")
        self.assertEqual(union.taps, 3)
        union.tap("Done", "Gamble", "Musketry at Archer")
        union.sees("%")
        union.check("table-odds")
        union.tap("Close")

        self.assertIsNone(union.find("Next turn"))
        for turn in range(2, 11):
            umpire.tap("Next turn", "Yes")
            rebel.sees(f"Turn {turn}")
            if umpire.find("Close"):
                umpire.tap("Close")
        umpire.tap("More", "Confederate")
        umpire.check("table-umpire")
        umpire.tap("End it", "Yes")
        for device in [union, rebel]:
            device.sees("win")
            for tab in ["Units", "Map", "Briefing", "Log", "More"]:
                device.tap(tab)
                device.check(f"table-{tab.lower()}")

    def test_a_solo_player_gets_the_orders_of_the_enemy_and_rolls_for_him(self):
        self.start("--enemy", "confederate")
        self.serve(2)
        for size in [PHONE, TABLET]:
            player = self.sit("union", size)
            player.tap("Next turn", "Yes")
            player.sees("C1.1 Archer's Brigade:")
            player.check("table-solo")
            player.tap("Close", "Archer", "Lose 1 stand", "Charge at Devin", "Roll", "Done")
            self.assertEqual([each["unit"] for each in self.records() if each.get("chart") == "charge"][-1], "C1.1")

    def test_the_umpire_reveals_and_takes_back_and_a_keyboard_will_do(self):
        self.start()
        self.run_tool("wg-game", "set", "-g", "game.jsonl", "C1.2", "hidden=true")
        self.serve(3)
        union, umpire = self.sit("union"), self.sit("umpire", TABLET)
        self.assertNotIn("Davis", union.text())
        umpire.tap("Davis", "Reveal it", "Close")
        union.sees("Davis")
        umpire.tap("Undo")
        until(lambda: "Davis" not in union.text(), "Davis to be hidden again")
        ActionChains(union.browser).send_keys(Keys.TAB, Keys.ENTER).perform()
        union.sees("Lose 1 stand")
        ActionChains(union.browser).send_keys(Keys.TAB, Keys.SPACE).perform()
        union.sees("7/8")
        ActionChains(union.browser).send_keys(Keys.SPACE).perform()
        union.sees("6/8")

    def test_it_catches_up_after_sleep_and_a_restart_and_names_stay_text(self):
        name = "<img src=x onerror=alert(1)></svg><b>&amp;"
        self.start()
        self.run_tool("wg-game", "set", "-g", "game.jsonl", "U1.1", f"name={name}")
        self.serve(3)
        union = self.sit("union")
        union.sees(name)
        union.tap("Log")
        union.sees(name)
        self.assertEqual(union.script('return document.querySelectorAll("img").length'), 0)

        union.browser.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "frozen"})
        self.run_tool("wg-game", "next", "-g", "game.jsonl")
        union.browser.execute_cdp_cmd("Page.setWebLifecycleState", {"state": "active"})
        union.browser.execute_cdp_cmd("Emulation.setFocusEmulationEnabled", {"enabled": True})
        union.sees("Turn 2")

        self.stop()
        union.sees("does not answer")
        self.run_tool("wg-game", "next", "-g", "game.jsonl")
        self.serve(3, port=self.urls["union"].split(":")[2].split("/")[0])
        union.sees("Turn 3")
        self.assertNotIn("does not answer", union.text())
