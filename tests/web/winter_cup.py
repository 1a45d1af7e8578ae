"""A small class with something of everything, for the tests of what is published."""

from arena import ArenaTest
from downloads import BROKEN, C_BOT, sample, zipped

HOSTILE = '=1+1<img src=x onerror=alert(1)></script>{{title}} &amp; "'
CRASHER = "#define ALSO if (seen->turn == 3) *(volatile int*)0 = 1\n" + C_BOT
ROSTER = f'''name;id;display name
Zoë Müller;700101;
Ann Realname;700102;Red Rocket
Eve Ng;700103;"{HOSTILE.replace('"', '""')}"
Cy Roy;700104;
Di Po;700105;
Fay Li;0700106;
'''
RULES = ["--rounds", 2, "--battles", 2, "--seed", 5]


class WinterCupTest(ArenaTest):
    def play_cup(self, *more):
        self.write("download.zip", zipped({
            "Zoë Müller_900101_assignsubmission_file/private_name.so": sample("tracker"),
            "Ann Realname_900102_assignsubmission_file/bot.so": sample("ram_fire"),
            "Eve Ng_900103_assignsubmission_file/bot.so": sample("fire"),
            "Cy Roy_900104_assignsubmission_file/crasher.c": CRASHER,
            "Di Po_900105_assignsubmission_file/broken.c": BROKEN,
        }))
        self.write("class.csv", ROSTER)
        return self.json("tournament", "download.zip", "--roster", "class.csv", "--title", "Winter <Cup>",
                         "--db", "cup.db", *RULES, *more)
