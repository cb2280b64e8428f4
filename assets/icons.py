"""The pictures of icons.png, one for each kind of activity."""

import pygame

from assets.pen import (
    BLUE,
    DARK_WOOD,
    GOLD,
    GREEN,
    IRON,
    ORANGE,
    PALE_WOOD,
    PINK,
    PLUM,
    RED,
    SKY,
    STEEL,
    WHITE,
    Pen,
)
from town.viewer.sprites import ICON

PALETTE = dict(
    zip(
        "wsibkrognpldv",
        (WHITE, STEEL, IRON, BLUE, SKY, RED, ORANGE, GOLD, GREEN, PINK, PALE_WOOD, DARK_WOOD, PLUM),
        strict=True,
    )
)
# Nine rows of nine, from the top.
ROWS = {
    "sleep": ".....kkkk .......k. ......k.. wwwwwkkkk ...w..... ..w...... .w....... wwwww.... .........",
    "alarm": "....r.... ...rr.... ...rrr.r. .r.rorrr. .rrooorr. rrooooorr rroogoorr .rogggor. ..rgggr..",
    "party": "..ppp.... .pwppp... .ppppp.g. .pppppggg ..pppggwg ...p.gggg ...w..gg. ..w...w.. ...w.w...",
    "music": "...kkkkkk ...kkkkkk ...k....k ...k....k ...k....k .kkk..kkk kkkk.kkkk kkkk.kkkk .kk...kk.",
    "paint": "..lllll.. .llrrlll. lllrrlbbl lgglllbbl lggllllll lllll..ll llnnl..l. .lnnlll.. ..llll...",
    "drink": "..s..s... .s..s.... ......... wdddddw.. wwwwwwwww wwwwwww.w wwwwwwwww .wwwww... sssssss..",
    "cook": "..w..w... .w..w.... ....s.... .sssssss. srrrrrrrs .rrrrrrr. .rrrrrrr. ..rrrrr.. ..o.o.o..",
    "eat": "w.w.w..ww w.w.w.www w.w.w.www wwwww.www .www..www ..w....ww ..s....ss ..s....ss ..s....ss",
    "read": "......... .www.www. wwwwswwww wsswswssw wwwwswwww wsswswssw wwwwswwww bbbwswbbb ...bbb...",
    "write": "......pp. .....sppp ....ggsp. ...gggo.. ..gggo... .gggo.... .lgo..... ill...... ii.wwwww.",
    "screen": "sssssssss sbbbbbbbs sbkkkbbbs sbbbbbbbs sbkkkkkbs sssssssss ...sss... ..sssss.. .........",
    "garden": "...ppp... ..ppgpp.. ..pgggp.. ..ppgpp.. ...ppp... .nn.n.nn. .nnnnnnn. ...nnn... ....n....",
    "mend": ".sssssss. .ssssssss .sssss..s ...ll.... ...ll.... ...ll.... ...ll.... ...rr.... ...rr....",
    "shop": "..ggggg.. .gwwgggg. gwggoggog gwgooggog ggggoggog ggggoggog gggooogog .gggggog. ..ggggg..",
    "wash": "....k.... ....k.... ...kkk... ..kkkkk.. .kkkkkkk. .kwkkkkk. .kwkkkkb. .kkwkkbb. ..kkbbb..",
    "sport": "......... .r.....r. rr.....rr rr.....rr rrsssssrr rr.....rr rr.....rr .r.....r. .........",
    "talk": ".wwwwwww. wwwwwwwww wwwwwwwww wwiwiwiww wwwwwwwww .wwwwwww. ..www.... ..ww..... ..w......",
    "walk": "......ll. .....llll .....llll .ll..lll. llll..... llll..ll. .lll..ll. ......... .ll......",
    "think": "..www.ww. .wwwwwwww wwwwwwwww wwwwwwwww .wwwwwww. ...www... .ww...... .ww...... w........",
    "look": "..sss.... .skkks... skwkkks.. skkkkks.. skkkkks.. .skkks... ..sssdd.. ......dd. .......dd",
    "carry": "......... lllddllll lllddllll lllddllll oooddoooo ooooooooo ooooowwwo ooooooooo ooooooooo",
    "busy": "...sss... .s.sss.s. ..sssss.. ssss.ssss sss...sss ssss.ssss ..sssss.. .s.sss.s. ...sss...",
}


def draw(name: str) -> pygame.Surface:
    pen = Pen(ICON, ICON, (1, 1))
    for y, row in enumerate(ROWS[name].split()):
        for x, mark in enumerate(row):
            if mark != ".":
                pen.box(PALETTE[mark], x, y)
    pen.outline()
    return pen.surface
