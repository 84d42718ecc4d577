/**
 * The presets of release 0.1.0. A lesson that names one gets this plant, so that editing a preset
 * changes neither the lesson nor its id. Never edit an entry.
 */
export const VERSION_1_PRESET_STRINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    daisy:
      "((0,0.045,2,8),(flat,0.17,(1,0.76,0.05),(ribbon,0.47,15,white,0.04),(ribbon,0.5,15,white,0.04)),(nod,35),(leaves,7),(leafsize,0.65),(leafwidth,0.24),(teeth,0.45),(climb,0.45),(nest,0),(throat,0.05))",
    sunflower:
      "((0,0.13,3,4),(flat,0.42,(0.27,0.14,0.05),(oval,0.52,21,(1,0.74,0.02),0.15),(oval,0.58,21,(1,0.8,0.04),0.15)),(nod,62),(leaves,7),(leafsize,1.45),(leafwidth,0.66),(droop,0.8),(teeth,0.14),(climb,0.85),(petalwidth,0.8),(nest,0),(throat,0.05),(tip,0))",
    tulip:
      "((0,0.065,1.8,7),(cup,0.06,(0.95,0.8,0.1),(round,0.82,3,(0.93,0.07,0.12),0.08),(round,0.84,3,(0.93,0.07,0.12),0.08)),(nod,3),(leaves,3),(leafsize,1.55),(leafwidth,0.22),(droop,0.14),(climb,0.12),(leafcolour,(0.3,0.56,0.34)),(sepals,0),(petalwidth,0.8),(open,-0.08),(nest,0),(cup,0.15),(ruffle,0.03))",
    poppy:
      "((0,0.036,2.2,-10),(saucer,0.12,(0.06,0.04,0.08),(round,0.54,3,(0.95,0.1,0.04),0.1),(round,0.62,3,(0.95,0.1,0.04),0.1)),(nod,38),(leaves,6),(leafsize,0.9),(leafwidth,0.3),(teeth,1),(climb,0.3),(leafcolour,(0.35,0.56,0.3)),(sepals,0),(petalwidth,1.45),(nest,0),(cup,0.2),(ruffle,0.6),(throat,0.55),(tip,0.1))",
    rose: "((0,0.06,2,8),(cup,0,gold,(round,0.5,3,(0.72,0.02,0.12),0.1),(round,0.54,3,(0.76,0.02,0.13),0.1),(round,0.58,4,(0.8,0.03,0.14),0.1),(round,0.61,4,(0.83,0.04,0.16),0.1),(round,0.64,5,(0.85,0.05,0.18),0.1),(round,0.66,5,(0.86,0.05,0.19),0.1)),(stem,thorny),(nod,28),(leaves,6),(leafsize,0.8),(leafwidth,0.56),(teeth,0.2),(leafcolour,(0.16,0.42,0.18)),(sepals,0.65),(petalwidth,1.2),(open,0.2),(nest,1),(cup,0.1),(curl,0.75),(ruffle,0.2),(throat,0),(tip,0.3),(tipcolour,(1,0.2,0.3)))",
    dahlia:
      "((0,0.07,2,5),(ball,0,(0.6,0.05,0.3),(oval,0.6,34,(0.85,0.1,0.42),0.1),(oval,0.7,55,(0.93,0.18,0.48),0.1),(oval,0.76,55,(0.97,0.3,0.55),0.1)),(nod,42),(leaves,6),(leafsize,1),(leafwidth,0.52),(teeth,0.25),(leafcolour,(0.2,0.46,0.2)),(cup,0.6),(throat,0.5),(tip,0.6),(tipcolour,(1,0.75,0.8)))",
    bluebell:
      "((-6,0.05,1.25,6,(0,0.04,0.36,8,(0,0.036,0.34,12,(0,0.032,0.33,20,(0,0.028,0.32,28,(0,0.024,0.3,26,(0,0.02,0.14,20),(60,0.016,0.03,10)),(70,0.016,0.04,10)),(70,0.016,0.05,10)),(-55,0.016,0.1,-20)),(55,0.016,0.14,20)),(-55,0.016,0.14,-20)),(bell,0.025,(0.95,0.92,0.75),(triangle,0.38,6,(0.3,0.3,0.92),0.1)),(twist,0),(nod,30),(leaves,6),(leafsize,1.3),(leafwidth,0.08),(droop,0.38),(climb,0),(sepals,0),(open,-0.12),(curl,0.55),(throat,0),(tip,0.3))",
    daffodil:
      "((0,0.055,2,4),(trumpet,0.06,(1,0.72,0.05),(square,0.6,6,(1,0.58,0.02),0.04),(oval,0.62,6,(1,0.9,0.16),0.05)),(nod,48),(leaves,5),(leafsize,1.7),(leafwidth,0.07),(droop,0.08),(climb,0),(leafcolour,(0.28,0.54,0.33)),(petalwidth,1.25),(cup,0.15),(ruffle,0.7))",
    sample:
      "((0.0,0.2,1.0,20.0,(60.0,.1,.9,-60.0),(-60.0,.1,.9,60.0,(30.0,.05,.9,-30.0),(-30.0,.05,.9,30.0))),(1,0.2,(0.0,1.0,1.0),(1,.3,7,(0.0,0.5,1.0),0.2),(1,.4,15,(0.0,0.0,1.0),0.2)))",
  }),
);
