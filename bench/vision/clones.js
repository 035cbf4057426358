// Two clones whose art the reader has never seen.
import { decodeImage } from '#dist/image/decode-image.js';
import { findBoard, readBoard } from '#dist/index.js';
import { takeOpenings } from '../games/clone-frames.js';
import { countSortedAlike } from './score.js';

/** The opening boards of seeds 1 to 5, model-labelled. K is black and T is teal. */
const OPENINGS = {
  ore: [
    'BWOPKKRB WRWKORBW OPPBKWBB KYYOPBOO BOOYOPBK BBPORWKP YBOPKYRK YOYWOOPR',
    'YRKROWOP YKOKRYYO RKPBRBBR OYKBWBOP OOWYBYYP YPYPPWKR YRKRRWYW WBWOYPWK',
    'YRKYRPPR KYYKWOYK OPKOKKWB BYORKBBK BBKWRKPO YPYKRWBK PRYOYYRK YROKYOOY',
    'YOKORWYB WWPWYPRR WORBYWBP RWPOPWKR PPRYKYYP YKYPRKKB KRKBRKOW PWOYYROW',
    'YOPBWPWP YOKPBOKY RKOBOBRB OYBWOYKP WKPRWROR YKYKORKK KPRWWBRO YBWYWOWR',
  ],
  nostalgic: [
    'RGPBYYTR GTGPPTRG PBYRYGRR YRBPYRPT RPPBPBRY RRBPTGYY BRPBYBTB PBGPPBTR',
    'RTPTPGPY BYPYTBRB PTYBGTRR TPYRYRGR PYPPGBRB BPBYBYBY GYTBTPTT GBGRGRGP',
    'RTYRTYYT PBBYGTBP TYPPYGRR BTTPRRYG RYGTPYPB BBPTGGYY TBPRRTPB TPBPPBGR',
    'BPYPTGRR GGYGRBTT GPTRBGRY TGBPRBGY TYYTBPRB YBYRBTYY RYTYRTPP GBGPRBYT',
    'BPYGGYGB RPPYRPYR TYTRPRTR PBRGPRPB GPBTGTPT BYRYPTYY TGGRTPRR GRGPGTPR',
  ],
};

export async function reportClones() {
  console.log('\nClones, with --game other');
  for (const [name, labels] of Object.entries(OPENINGS)) {
    let [frames, right, unasked] = [0, 0, 0];
    for await (const png of takeOpenings(name, [1, 2, 3, 4, 5])) {
      const image = await decodeImage(png);
      const rectangle = findBoard(image, { anyArt: true });
      const rows = rectangle ? readBoard(image, rectangle, { anyArt: true }).rows : [];
      right += countSortedAlike(rows, labels[frames++].split(' '));
      unasked += Number(findBoard(image) !== undefined);
    }
    console.log(
      `${name.padEnd(10)} ${right}/${64 * frames} cells right; ${unasked} found without the option`,
    );
  }
}
