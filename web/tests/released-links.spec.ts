// Links that people have saved ask the same question for ever. Add to this file; never change or remove a line.
// The values are those of the first release. What a redesign may change is in shown.ts.

import { follow, shown } from "./shown.ts";
import { expect, test, visit } from "./support.ts";

const COUNTS: [link: string, count: string][] = [
  ["rows=8&columns=8", "1848"],
  ["columns=3&rows=2", "13"],
  ["", "1848"],
  ["rows=5", "690"],
  ["columns=7", "1398"],
  ["rows=007&columns=%2012", "3256"],
  ["rows=100000000000000000000&columns=3", "44999999999999999999250000000000000000010"],
  ["k=3", "32084"],
  ["k=0", "1"],
  ["rows=5&columns=6&k=any", "367869"],
  ["rows=4&columns=6&k=ANY", "33858"],
  ["labelled=true", "3696"],
  ["labelled=false", "1848"],
  ["k=3&labelled", "192504"],
  ["labeled=true", "3696"],
  ["labeled=false", "1848"],
  ["rows=5&labeled", "1380"],
  ["labelled=TRUE", "3696"],
  ["rows=5&k=3&piece=knight", "6834"],
  ["rows=5&k=3&piece=king", "5790"],
  ["rows=5&k=3&piece=wazir", "7500"],
  ["rows=5&k=3&piece=fers", "7878"],
  ["rows=5&k=3&piece=dabbaba", "7928"],
  ["rows=5&k=3&piece=alfil", "8556"],
  ["rows=5&k=3&piece=camel", "7486"],
  ["rows=5&k=3&piece=zebra", "7934"],
  ["rows=5&k=3&piece=giraffe", "8196"],
  ["rows=5&k=3&piece=King", "5790"],
  ["rows=5&k=3&piece=2,1", "6834"],
  ["rows=5&k=3&piece=1,2+0,1", "5094"],
  ["rows=5&k=3&piece=king+knight", "3700"],
  ["piece=1%2C2%2B0%2C1", "1736"],
  ["rows=5&wrap=none", "690"],
  ["rows=5&wrap=left-right", "668"],
  ["rows=5&wrap=top-bottom", "650"],
  ["rows=5&wrap=cylinder", "668"],
  ["rows=5&wrap=both", "620"],
  ["rows=6&wrap=top-bottom", "972"],
  ["rows=5&wrap=torus", "620"],
  ["rows=5&columns=5&only=light", "66"],
  ["rows=5&columns=5&only=dark", "78"],
  ["rows=4&columns=5&only=dark&block=a1", "36"],
  ["rows=4&columns=5&only=dark&block=1:1", "45"],
  ["block=a1,3:4", "1733"],
  ["rows=5&k=3&block=b1,2:1", "5753"],
  ["block=A1,%20c3%20d4", "1680"],
  ["rows=3&columns=30&block=ab2", "3750"],
  ["mod=1000", "848"],
  ["only=&block=&mod=", "1848"],
  ["rows=4&columns=4&source=elsewhere", "96"],
  ["rows=3&rows=6", "1012"],
  ["labelled=true&labeled=false", "1848"],
  ["rows=8&columns=8&k=3&piece=king&wrap=both&block=a1,3:4", "24812"],
  ["show=attacks&at=b1&rows=6", "1012"],
  ["show=blocked&rows=7", "1398"],
  ["show=placements&placement=5&k=3", "32084"],
];

const VIEWS: [link: string, what: keyof typeof shown, value: string[]][] = [
  ["rows=8&columns=8", "pieces", ["d5"]],
  ["show=attacks&at=b1", "attacked", ["a3", "c3", "d2"]],
  ["at=2:3", "pieces", ["c7"]],
  ["at=b1&block=b1", "pieces", []],
  ["rows=3&columns=3", "pieces", []],
  ["at=", "pieces", []],
  ["block=a1,3:4&show=blocked", "blocked", ["d6", "a1"]],
  ["rows=5&columns=5&show=fullest", "most", ["13"]],
  ["rows=3&columns=3&piece=king&show=fullest", "pieces", ["a3", "c3", "a1", "c1"]],
  ["rows=3&columns=4&k=3&show=placements", "pieces", ["a3", "b3", "c3"]],
  ["rows=3&columns=4&k=3&show=placements&placement=40", "pieces", ["b3", "b2", "b1"]],
  ["table=3", "table", ["0", "6", "28"]],
  ["rows=5&k=3&piece=king&block=a1&mod=100&table=5", "table", ["0", "0", "8", "40", "64"]],
  ["table=8", "table", ["0", "6", "28", "96", "252", "550", "1056", "1848"]],
  ["formula=square", "formula", ["(n^4 - 9*n^2 + 24*n - 16)/2"]],
  ["rows=3&formula=rows", "formula", ["(9*c^2 - 15*c + 20)/2"]],
  ["formula=rectangle", "formula", ["(r^2*c^2 - 9*r*c + 12*r + 12*c - 16)/2"]],
];

test("released links give the same counts", async ({ page }) => {
  await visit(page, "rows=2&columns=3&labelled");
  await expect.poll(() => shown.count(page)).toEqual(["26"]);
  for (const [link, count] of COUNTS) {
    await follow(page, link);
    expect(await shown.count(page), link).toEqual([count]);
  }
});

test("released links show the same things", async ({ page }) => {
  await visit(page);
  for (const [link, what, value] of VIEWS) {
    await follow(page, link);
    expect(await shown[what](page), link).toEqual(value);
  }
});

// The keys and values of the release eecf351, with its results.

const SECOND_COUNTS: typeof COUNTS = [
  ["rows=5&k=3&piece=queen", "1608"],
  ["rows=5&k=3&piece=rook", "3360"],
  ["rows=5&k=3&piece=bishop", "5862"],
  ["rows=5&k=3&piece=nightrider", "5538"],
  ["rows=5&k=3&piece=amazon", "728"],
  ["rows=5&k=3&piece=empress", "1996"],
  ["rows=5&k=3&piece=princess", "3868"],
  ["rows=5&k=3&piece=Queen", "1608"],
  ["rows=5&k=3&piece=ride:0,1", "3360"],
  ["rows=5&k=3&piece=1,2+ride:0,1", "1996"],
  ["rows=5&k=3&piece=rook+king", "2388"],
  ["rows=5&piece=bishop&k=max", "25"],
  ["rows=4&columns=5&k=MAX", "3"],
  ["rows=4&columns=4&piece=rook&k=max&labelled", "576"],
  ["rows=5&army=KKQ", "7670"],
  ["rows=5&army=king:2,queen:1", "7670"],
  ["rows=5&army=2%20kings,%201%20rook", "9954"],
  ["rows=5&army=KKQ&labelled", "15340"],
  ["rows=5&army=KKQ&piece=camel&k=7", "7670"],
  ["rows=5&army=KKQ&piece=nobody&k=some", "7670"],
  ["rows=5&army=(1,3+0,1):2,king:1&place=U@a1", "867"],
  ["rows=5&army=knight:3", "6834"],
  ["rows=4&piece=rook&k=4&block=b2,c3&walls", "2926"],
  ["rows=4&piece=rook&k=4&block=b2,c3&walls=true", "2926"],
  ["rows=4&piece=rook&k=4&block=b2,c3&walls=false", "1290"],
  ["place=a1", "61"],
  ["k=8&piece=queen&place=a1,b5", "1"],
  ["k=8&piece=queen&place=1:2%20Q@d6", "0"],
  ["k=3&place=n@a1", "1674"],
  ["piece=queen&place=a1,b3", "1"],
  ["rows=5&columns=5&k=max&place=b1", "2"],
  ["rows=4&k=any&place=b1", "245679"],
  ["army=KQN&place=Q@d4,N@1:1", "32"],
  ["fen=4/1N2/*3", "8"],
  ["fen=4/1N2/*3&k=3", "20"],
  ["fen=4/1n2/*3%20w%20-%20-%200%201&k=any", "49"],
  ["fen=4/1Q2/4/4&k=3&rows=9&block=a1&place=b1", "2"],
  ["fen=NNN1/4/4", "1"],
  ["fen=k5/6/2*3/5R", "1"],
  ["fen=k5/6/2*3/6&army=KKR", "116"],
  ["fen=R*2/4/1*2&k=4&walls", "2"],
  ["fen=4/4/*3&piece=king&k=3", "20"],
  ["piece=queen&k=8&up-to=symmetry", "12"],
  ["piece=queen&k=8&up-to=rotation", "24"],
  ["rows=5&block=a1,h5&up-to=symmetry", "317"],
  ["rows=1000&k=5&mod=10^9+7", "520976209"],
  ["rows=1000&k=5&mod=1e9+7", "520976209"],
  ["rows=1000&k=5&mod=2^31-1", "1105699480"],
  ["army=&walls=false&place=&fen=&up-to=&hand=&seed=&gf=false", "1848"],
];

const SECOND_VIEWS: typeof VIEWS = [
  ["place=a1", "attacked", ["b3", "c2"]],
  ["place=a1&show=attacks&at=h8", "attacked", ["f7", "g6"]],
  ["fen=3/1P1/3", "attacked", ["a3", "c3"]],
  ["fen=3/1p1/3", "attacked", ["a1", "c1"]],
  ["fen=4/1N2/*3", "pieces", ["b2"]],
  ["fen=4/1N2/*3&show=blocked", "blocked", ["a1"]],
  ["rows=3&columns=3&army=QK&hand=K&at=a1", "attacked", ["a2", "b2", "b1"]],
  ["rows=3&columns=3&piece=rook&block=b1&walls&at=a1", "attacked", ["a3", "a2"]],
  ["rows=3&columns=3&piece=rook&block=b1&at=a1", "attacked", ["a3", "a2", "c1"]],
  ["rows=5&columns=5&piece=rook&block=c3&walls&show=fullest", "most", ["6"]],
  ["piece=queen&k=8&show=placements&placement=40", "squares", ["d8 g7 a6 h5 e4 b3 f2 c1"]],
  ["rows=5&columns=5&army=KQ&show=placements&placement=7", "squares", ["K@a5 Q@b2"]],
  ["rows=6&columns=6&k=3&up-to=symmetry&show=placements&placement=100", "squares", ["a6 e6 c1"]],
  ["army=KR&table=4", "table", ["0", "0", "20", "108"]],
  ["piece=queen&k=max&table=6", "table", ["1", "4", "8", "2", "10", "4"]],
  ["up-to=symmetry&table=4", "table", ["0", "2", "7", "18"]],
  ["rows=2&piece=king&k=any&formula=rows&gf", "generatingFunction", ["(1 + 2*x)/((1 + x)*(1 - 2*x))"]],
  ["formula=square&gf=true", "generatingFunction", ["(6*x^2 - 2*x^3 + 16*x^4 - 8*x^5)/(1 - x)^5"]],
];

test("links of the second release give the same counts", async ({ page }) => {
  await visit(page);
  for (const [link, count] of SECOND_COUNTS) {
    await follow(page, link);
    expect(await shown.count(page), link).toEqual([count]);
  }
});

test("links of the second release show the same things", async ({ page }) => {
  await visit(page);
  for (const [link, what, value] of SECOND_VIEWS) {
    await follow(page, link);
    expect(await shown[what](page), link).toEqual(value);
  }
});

// The keys and values of the release 7dcee18, with its results. It had defaults that the command line now refuses:
// knights in regions, two placed pieces without a number, an army in both cases, and a grid of one row.

const THIRD_COUNTS: typeof COUNTS = [
  ["rows=4&columns=5&rule=peaceful", "156"],
  ["rows=4&columns=5&rule=maximal", "81"],
  ["rows=4&columns=5&rule=dominating", "448171"],
  ["rows=4&columns=5&rule=total-dominating", "252004"],
  ["rows=4&columns=5&rule=Dominating&k=6", "917"],
  ["rows=5&columns=5&rule=dominating&k=min", "47"],
  ["rows=4&columns=4&piece=queen&rule=dominating&block=a1,b2", "16009"],
  ["rows=4&columns=4&piece=rook&rule=dominating&block=b2&walls&k=min", "6"],
  ["rows=4&columns=4&rule=dominating&only=dark", "1"],
  ["rows=4&columns=4&rule=dominating&place=a1,b3", "9838"],
  ["rows=4&columns=5&per-row=1", "153"],
  ["rows=4&columns=5&per-column=2", "3"],
  ["rows=6&columns=6&piece=king&per-row=1&per-column=1", "90"],
  ["rows=4&columns=4&piece=rook&per-row=0", "1"],
  ["regions=AABB/AABB/CCDD/CCDD", "60"],
  ["regions=AABB/AABB/CCDD/CCDD&per-region=2", "4"],
  ["regions=AABB/AABB/CCDD/CCDD&piece=queen", "2"],
  ["regions=AABB/AABB/CCDD/CCDD&piece=king&per-row=1", "16"],
  ["rows=4&columns=4&regions=AABB/AABB/CCDD/CCDD&k=4&block=a1&place=d4", "12"],
  ["regions=AAB./ACB./CCDD/..DD&piece=king", "8"],
  ["regions=A,A,10/A,10,10&piece=king", "4"],
  ["regions=aab/abb", "7"],
  ["regions=AABB", "4"],
  ["regions=A/A/B/B", "4"],
  ["regions=1122/1122", "12"],
  ["regions=aAAa/aAAa", "12"],
  [
    "piece=king&per-row=1&per-column=1&regions=AABBBCCC/AAABBBBC/AAABDCBC/EEAADCCC/EEAEDDDC/FEEEEDDD/FFEEEEGD/FHHHGGGG",
    "1",
  ],
  [
    "piece=queen&per-row=1&per-column=1&regions=AABBBCCC/AAABBBBC/AAABDCBC/EEAADCCC/EEAEDDDC/FEEEEDDD/FFEEEEGD/FHHHGGGG",
    "0",
  ],
  ["place=a1,h8", "1"],
  ["place=a1,b3", "0"],
  ["piece=king&place=a1,k@h8&labelled", "2"],
  ["rows=2&columns=3&labelled&place=a1", "8"],
  ["army=Nn", "1848"],
  ["army=Nn&labelled", "3696"],
  ["rows=5&army=KkQ", "7670"],
  ["rows=5&army=K%20k%20q", "7670"],
  ["rows=5&army=kq", "880"],
  ["rows=5&army=Nn&place=n@a1", "37"],
];

const THIRD_VIEWS: typeof VIEWS = [
  ["rows=3&columns=3&piece=king&rule=dominating&show=fewest", "pieces", ["b2"]],
  ["rows=4&columns=4&piece=queen&k=4&place=b4&hints=true", "forced", ["d3", "a2", "c1"]],
  ["piece=queen&k=8&place=a1,b5&hints", "forced", ["c8", "f7", "d6", "h4", "e3", "g2"]],
  ["regions=AABB/AABB/CCDD/CCDD&show=regions", "regionB", ["c4", "d4", "c3", "d3"]],
  ["regions=AABB/AABB/CCDD/CCDD&piece=queen&show=placements&placement=2", "squares", ["c4 a3 d2 b1"]],
  ["rows=3&columns=4&labelled&show=placements&placement=5", "pieces", ["a3", "b2"]],
  ["rows=4&columns=4&k=3&show=placements&seed=7", "squares", ["c4 d3 a1"]],
  ["piece=king&rule=dominating&k=min&table=4", "table", ["1", "4", "1", "256"]],
  ["piece=king&per-row=1&per-column=1&regions=AABB/AABB/CCDD/CCDD&table=5", "table", ["1", "0", "0", "2", "14"]],
];

test("links of the third release give the same counts", async ({ page }) => {
  await visit(page);
  for (const [link, count] of THIRD_COUNTS) {
    await follow(page, link);
    expect(await shown.count(page), link).toEqual([count]);
  }
});

test("links of the third release show the same things", async ({ page }) => {
  await visit(page);
  for (const [link, what, value] of THIRD_VIEWS) {
    await follow(page, link);
    expect(await shown[what](page), link).toEqual(value);
  }
});

// The keys that the release 0.2.0 added, with its results: `stars`, `cover` and `fen-fields`.

const FOURTH_COUNTS: typeof COUNTS = [
  ["rows=4&columns=4&stars=1&regions=AABB/AABB/CCDD/CCDD&block=b4", "1"],
  ["rows=6&columns=6&stars=1&up-to=symmetry", "15"],
  ["rows=6&columns=6&stars=1&wrap=both", "36"],
  ["rows=9&columns=9&stars=2&mod=100", "64"],
  ["rows=4&columns=4&rule=dominating&cover=a1,d4", "53248"],
  ["rows=4&columns=4&rule=dominating&cover=all&block=a1", "13582"],
  ["rows=4&columns=4&rule=dominating&cover=&block=a1", "15499"],
  ["rows=4&columns=5&k=min&rule=dominating&cover=1:1,2:3", "2"],
  ["rows=4&columns=4&piece=queen&rule=total-dominating&cover=all&only=dark", "179"],
  ["rows=4&columns=4&rule=maximal&cover=a1,b2", "728"],
  ["rows=4&columns=4&k=3&place=b3&fen-fields=b%20-%20-%203%209", "41"],
  ["stars=&cover=&fen-fields=", "1848"],
];

const FOURTH_VIEWS: typeof VIEWS = [
  [
    "rows=8&columns=8&stars=1&regions=AABBBCCC/AAABBBBC/AAABDCBC/EEAADCCC/EEAEDDDC/FEEEEDDD/FFEEEEGD/FHHHGGGG",
    "verdict",
    ["Exactly one solution"],
  ],
  ["stars=1&regions=AABB/AABB/CCDD/CCDD", "verdict", ["Several solutions"]],
  ["rows=4&columns=4&stars=2&regions=AABB/AABB/CCDD/CCDD", "verdict", ["No solution"]],
  ["rows=4&columns=4&stars=1&regions=AABB/AABB/CCDD/CCDD&place=b4,d3,a2,c1", "verdict", ["Solved"]],
  ["rows=4&columns=4&stars=1&regions=AABB/AABB/CCDD/CCDD&place=b4&hints=true", "forced", ["d3", "a2", "c1"]],
  ["rows=4&columns=4&stars=1&regions=AABB/AABB/CCDD/CCDD&show=placements&placement=2", "squares", ["c4 a3 d2 b1"]],
  ["rows=6&columns=6&stars=1&up-to=symmetry&table=6", "table", ["1", "0", "0", "1", "3", "15"]],
  ["rows=3&columns=3&rule=dominating&cover=a1,c3&block=a1&show=place", "unguarded", ["c3", "a1"]],
  ["rows=4&columns=4&k=3&place=b3&fen-fields=b%20-%20-%203%209", "fen", ["4/1N2/4/4 b - - 3 9"]],
  ["rows=3&columns=4&k=3&place=n@b2&fen-fields=b%20KQ%20-%205%2017", "fen", ["4/1n2/4 b KQ - 5 17"]],
  ["rows=4&columns=4&k=3&place=b3", "fen", ["4/1N2/4/4 w - - 0 1"]],
];

test("links of the fourth release give the same counts", async ({ page }) => {
  await visit(page);
  for (const [link, count] of FOURTH_COUNTS) {
    await follow(page, link);
    expect(await shown.count(page), link).toEqual([count]);
  }
});

test("links of the fourth release show the same things", async ({ page }) => {
  await visit(page);
  for (const [link, what, value] of FOURTH_VIEWS) {
    await follow(page, link);
    expect(await shown[what](page), link).toEqual(value);
  }
});
