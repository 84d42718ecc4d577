/**
 * Example plant strings, by name. They use only the ordinary notation: no code treats them specially.
 *
 * @example
 * const rose = parsePlant(PRESETS.rose);
 */
export const PRESETS = {
  daisy:
    "((0,0.03,1.5,8),(flat,0.13,(1,0.76,0.05),(ribbon,0.33,19,white,0.04),(ribbon,0.35,19,white,0.04)),(nod,38),(stems,3),(splay,20),(leaves,0),(rosette,22),(leafsize,0.7),(leafwidth,0.3),(widest,0.95),(droop,0.65),(teeth,0.25),(climb,0.45),(petalwidth,0.8),(nest,0),(throat,0.05),(leafcolour,(0.25,0.48,0.18)))",
  sunflower:
    "((0,0.12,3,4),(flat,0.36,(0.27,0.14,0.05),(oval,0.46,21,(1,0.74,0.02),0.15),(oval,0.5,21,(1,0.8,0.04),0.15)),(nod,68),(leaves,13),(leafsize,1.05),(leafwidth,0.85),(widest,0.05),(petiole,0.25),(droop,0.8),(teeth,0.25),(climb,0.95),(sepals,0.55),(petalwidth,0.7),(nest,0),(crumple,0.4),(throat,0.05),(tip,0),(leafcolour,(0.27,0.47,0.17)))",
  tulip:
    "((0,0.06,2,7),(cup,0.045,(0.2,0.12,0.1),(round,0.76,3,(0.9,0.05,0.1),0.08),(round,0.78,3,(0.9,0.05,0.1),0.08)),(marking,blotched),(nod,5),(stems,3),(splay,12),(leaves,7),(leafsize,1.7),(leafwidth,0.24),(droop,0.2),(climb,0.15),(sepals,0),(petalwidth,0.8),(open,-0.16),(nest,0),(cup,0.15),(ruffle,0.03),(throat,0),(tip,0.45),(reach,0.3),(mark,1),(sheen,0.95),(crinkle,0.05),(leafcolour,(0.34,0.53,0.36)),(markcolour,(1,0.8,0.1)),(tipcolour,(1,0.3,0.2)))",
  poppy:
    "((0,0.028,2.1,-4),(saucer,0.09,(0.24,0.22,0.3),(round,0.5,2,(0.93,0.1,0.04),0.1),(round,0.52,2,(0.93,0.1,0.04),0.1)),(marking,blotched),(leaf,lobed),(nod,40),(buds,0.6),(arch,170),(leaves,9),(leafsize,0.9),(leafwidth,0.36),(teeth,1),(climb,0.35),(sepals,0),(petalwidth,1.8),(open,0.1),(nest,0),(cup,0.1),(ruffle,0.75),(crumple,0.7),(throat,0),(tip,0.1),(reach,0.3),(mark,1),(sheen,0.55),(crinkle,1),(leafcolour,(0.35,0.52,0.3)),(markcolour,(0.07,0.01,0.05)))",
  rose: "((0,0.05,2,8),(cup,0,gold,(round,0.57,4,(0.68,0.02,0.12),0.1),(round,0.6,4,(0.72,0.02,0.13),0.1),(round,0.62,4,(0.76,0.03,0.14),0.1),(round,0.65,4,(0.79,0.04,0.16),0.1),(round,0.68,5,(0.8,0.05,0.18),0.1),(round,0.7,5,(0.8,0.05,0.19),0.1)),(stem,thorny),(leaf,pinnate),(nod,30),(buds,0.3),(leaves,8),(leafsize,0.95),(leafwidth,0.56),(teeth,0.25),(leafcolour,(0.16,0.42,0.18)),(sepals,0.65),(petalwidth,1.2),(open,0.45),(nest,1),(cup,0.1),(curl,0.3),(roll,0.9),(crumple,0.25),(ruffle,0.1),(throat,0),(tip,0.25),(tipcolour,(1,0.2,0.3)),(sheen,0.15))",
  dahlia:
    "((0,0.07,2,5),(ball,0,(0.6,0.05,0.3),(oval,0.6,34,(0.85,0.1,0.42),0.1),(oval,0.7,55,(0.93,0.18,0.48),0.1),(oval,0.76,55,(0.97,0.3,0.55),0.1)),(nod,42),(leaves,10),(leafsize,1.1),(leafwidth,0.52),(teeth,0.4),(leafcolour,(0.2,0.46,0.2)),(cup,0.6),(throat,0.5),(tip,0.6),(tipcolour,(1,0.75,0.8)),(leaf,pinnate),(leaflets,5),(opposite,1),(buds,0.3))",
  bluebell:
    "((-6,0.045,1.6,16),(bell,0.01,(0.95,0.92,0.75),(triangle,0.36,6,(0.36,0.33,0.9),0.1)),(inflorescence,raceme),(florets,8),(clusterlength,1.3),(clusterwidth,0.4),(taper,0.3),(onesided,0.7),(arch,95),(faded,0),(stems,3),(splay,12),(nod,50),(leaves,9),(leafsize,1.4),(leafwidth,0.07),(droop,0.45),(climb,0),(sepals,0),(open,-0.25),(curl,1),(fusion,0.7),(throat,0),(tip,0.3))",
  daffodil:
    "((0,0.05,2,4),(trumpet,0.06,(1,0.72,0.05),(square,0.55,6,(1,0.62,0.02),0.04),(oval,0.58,6,(1,0.9,0.16),0.05)),(nod,50),(stems,2),(leaves,8),(leafsize,1.7),(leafwidth,0.06),(droop,0.1),(climb,0),(leafcolour,(0.28,0.54,0.33)),(sepals,0),(calyx,0.3),(petalwidth,1.25),(cup,0.15),(ruffle,0.55),(crumple,0.3))",
  lupin:
    "((0,0.07,1.5,2),(cup,0,white,(round,0.5,5,(0.36,0.25,0.85),0.1)),(inflorescence,raceme),(symmetry,keeled),(leaf,palmate),(florets,120),(clusterlength,1.9),(clusterwidth,0.66),(taper,0.7),(buds,0.33),(faded,0),(whorls,14),(nod,50),(leaves,9),(leafsize,1.2),(climb,0.7),(open,-0.3),(lip,0.25),(liptint,0.7),(lipcolour,(0.95,0.85,1)),(throat,0))",
  delphinium:
    "((0,0.07,1.4,2),(flat,0.03,white,(round,0.16,4,white,0),(oval,0.42,5,(0.45,0.38,0.95),0.15),(round,0.5,5,(0.2,0.36,0.96),0.15)),(inflorescence,raceme),(leaf,lobed),(florets,64),(clusterlength,2.15),(clusterwidth,0.66),(taper,0.6),(buds,0.36),(faded,0),(nod,45),(leaves,8),(leafsize,1),(leafwidth,1),(spur,0.9),(ruffle,0.35),(nest,0.1),(sepals,0),(throat,0),(tip,0))",
  lavender:
    "((0,0.02,1.7,-6),(trumpet,0,purple,(round,0.45,4,(0.52,0.38,0.86),0.3)),(inflorescence,spike),(symmetry,lipped),(florets,56),(clusterlength,0.7),(clusterwidth,0.27),(taper,0.3),(buds,0.12),(faded,0),(whorls,7),(stems,10),(splay,26),(nod,0),(leaves,24),(leafsize,0.45),(leafwidth,0.1),(droop,0.2),(climb,0.45),(leafcolour,(0.48,0.6,0.48)),(sepals,0),(lip,0.3),(tip,0.6),(tipcolour,(0.75,0.62,1)),(throat,0))",
  hyacinth:
    "((0,0.11,0.85,2),(saucer,0,white,(oval,0.5,6,(0.98,0.6,0.8),0.06)),(inflorescence,raceme),(marking,starred),(markcolour,(0.9,0.3,0.6)),(reach,0.25),(florets,70),(clusterlength,1.25),(clusterwidth,0.68),(taper,0.12),(buds,0),(faded,0),(nod,45),(leaves,6),(leafsize,1.2),(leafwidth,0.14),(droop,0.25),(climb,0),(sepals,0),(tube,0.7),(curl,0.8),(petalwidth,1.05),(sheen,0.9),(throat,0))",
  allium:
    "((0,0.06,2.4,3),(saucer,0.03,(0.5,0.3,0.6),(oval,0.45,6,(0.74,0.36,0.9),0.15)),(inflorescence,umbel),(florets,300),(clusterlength,2),(clusterwidth,0.7),(buds,0.04),(faded,0),(nod,0),(leaves,6),(leafsize,1.3),(leafwidth,0.12),(droop,0.6),(climb,0),(sepals,0),(petalwidth,0.7),(throat,0))",
  hydrangea:
    "((0,0.06,1.5,-10),(flat,0.03,(0.7,0.8,0.9),(round,0.5,4,(0.48,0.6,0.96),0.2)),(inflorescence,corymb),(florets,80),(clusterlength,1.9),(clusterwidth,0.52),(buds,0),(faded,0),(stems,3),(splay,38),(leaves,12),(leafsize,0.9),(leafwidth,0.62),(teeth,0.25),(climb,1),(sepals,0),(petalwidth,1.15),(open,-0.2),(throat,0.3))",
  lilac:
    "((0,0.05,1.5,-8),(flat,0,(0.5,0.3,0.5),(round,0.4,4,(0.8,0.6,0.92),0.2)),(inflorescence,panicle),(florets,170),(clusterlength,1.15),(clusterwidth,0.58),(taper,0.85),(buds,0.12),(faded,0),(stems,2),(splay,32),(leaves,12),(leafsize,0.75),(leafwidth,0.7),(climb,1),(sepals,0),(tube,0.9),(petalwidth,1.1),(cup,0.4),(throat,0))",
  geranium:
    "((0,0.04,1.45,-8),(flat,0.02,(0.8,0.2,0.1),(round,0.5,5,(0.95,0.08,0.08),0.08)),(inflorescence,umbel),(symmetry,bilateral),(marking,veined),(mark,0.4),(leaf,lobed),(florets,26),(clusterlength,0.75),(clusterwidth,0.42),(buds,0.1),(faded,0),(stems,3),(splay,26),(leaves,12),(leafsize,0.9),(leafwidth,1.1),(climb,0.35),(lip,0.15),(petalwidth,0.9),(open,-0.25),(throat,0))",
  lily: "((0,0.06,1.9,4),(cup,0.05,(0.7,0.25,0.05),(oval,0.72,3,(0.95,0.36,0.56),0.05),(oval,0.74,3,(0.95,0.36,0.56),0.05)),(inflorescence,raceme),(marking,spotted),(florets,5),(clusterlength,0.8),(clusterwidth,1.3),(taper,0.2),(buds,0.4),(faded,0),(onesided,0.5),(nod,10),(leaves,24),(leafsize,0.85),(leafwidth,0.15),(droop,0.55),(climb,1),(sepals,0),(petalwidth,0.62),(open,0.85),(nest,0),(curl,1),(ruffle,0.55),(stamens,0.3),(throat,0),(tip,0.8),(reach,0.52),(mark,1),(sheen,0.7),(leafcolour,(0.2,0.43,0.17)),(markcolour,(0.5,0.02,0.15)))",
  foxglove:
    "((0,0.055,1.4,3),(bell,0.01,(0.98,0.9,0.85),(round,0.46,5,(0.86,0.36,0.68),0.08)),(inflorescence,raceme),(symmetry,lipped),(marking,spotted),(florets,48),(clusterlength,2.1),(clusterwidth,0.58),(taper,0.65),(buds,0.42),(faded,0),(onesided,0.65),(nod,0),(leaves,13),(leafsize,1.1),(leafwidth,0.38),(droop,0.7),(teeth,0.15),(climb,0.8),(sepals,0.25),(fusion,0.9),(lip,0.25),(open,0.1),(throat,0),(tip,0.2),(reach,1),(mark,1),(liptint,0.7),(leafcolour,(0.28,0.47,0.24)),(markcolour,(0.38,0.02,0.2)),(lipcolour,(1,0.9,0.95)))",
  petunia:
    "((0,0.03,0.75,14,(22,0.025,0.2,10),(-26,0.025,0.36,-10)),(trumpet,0,gold,(round,0.46,5,(0.72,0.2,0.7),0.05)),(marking,veined),(stems,6),(splay,40),(nod,8),(leaves,24),(leafsize,0.55),(leafwidth,0.5),(climb,1),(sepals,0.3),(fusion,0.8),(open,0.8),(ruffle,0.5),(crumple,0.25),(throat,0),(tip,0.3),(reach,0.75),(mark,1),(sheen,0.1),(crinkle,0.6),(leafcolour,(0.28,0.5,0.2)),(markcolour,(0.2,0.01,0.26)))",
  crocus:
    "((0,0.07,0.65,2),(cup,0.04,(1,0.62,0.02),(oval,0.6,3,(0.74,0.62,0.95),0.06),(oval,0.62,3,(0.66,0.5,0.92),0.06)),(marking,veined),(stems,4),(splay,14),(nod,6),(leaves,18),(leafsize,1.2),(leafwidth,0.04),(droop,0.2),(climb,0),(sepals,0),(stamens,0.15),(petalwidth,1.05),(open,0.05),(nest,0),(cup,0.5),(ruffle,0),(throat,0),(tip,0),(reach,0.85),(sheen,0.7),(crinkle,0.05),(leafcolour,(0.28,0.5,0.25)),(markcolour,(0.38,0.14,0.66)))",
  hibiscus:
    "((0,0.06,1.9,8),(saucer,0.03,(1,0.8,0.1),(round,0.7,5,(0.93,0.12,0.16),0.12)),(marking,veined),(nod,42),(buds,0.3),(leaves,16),(leafsize,0.85),(leafwidth,0.6),(teeth,0.4),(climb,0.95),(sepals,0.3),(petalwidth,0.92),(open,-0.25),(curl,0.9),(cup,0),(ruffle,0.65),(crumple,0.5),(stamens,0.8),(column,1),(throat,0),(tip,0.35),(reach,0.6),(mark,1),(crinkle,0.8),(leafcolour,(0.16,0.4,0.15)),(markcolour,(0.35,0,0.06)),(tipcolour,(1,0.5,0.45)))",
  peony:
    "((0,0.055,1.7,8),(cup,0,gold,(round,0.56,7,(1,0.42,0.66),0.1),(heart,0.6,9,(1,0.46,0.69),0.1),(round,0.64,10,(1,0.5,0.72),0.1),(heart,0.68,10,(1,0.54,0.74),0.1),(round,0.7,9,(1,0.57,0.76),0.1),(round,0.76,7,(1,0.57,0.77),0.1)),(leaf,palmate),(nod,30),(buds,0.3),(leaves,10),(leafsize,1),(leafwidth,0.3),(leafcolour,(0.16,0.4,0.18)),(open,1),(nest,1),(cup,1),(curl,-0.5),(crumple,0.75),(ruffle,0.5),(throat,0),(tip,0.45),(tipcolour,(1,0.85,0.93)),(petalwidth,1.1),(notch,0.15))",
  iris: "((0,0.06,2.3,3),(cup,0.03,(0.5,0.4,0.9),(round,0.85,3,(0.55,0.45,0.95),0.05),(round,0.85,3,(0.3,0.14,0.72),0.05)),(marking,veined),(markcolour,(0.16,0.05,0.45)),(nod,4),(buds,0.3),(arch,0),(leaves,7),(leafsize,1.9),(leafwidth,0.09),(droop,0.05),(climb,0),(leafcolour,(0.33,0.55,0.38)),(sepals,0),(calyx,0.3),(petalwidth,1.05),(nest,0),(cup,0.3),(curl,-0.45),(reflex,0.95),(ruffle,0.6),(crumple,0.25),(throat,0),(liptint,1),(open,0.15))",
  orchid:
    "((0,0.03,1.6,8),(flat,0.035,(1,0.95,0.85),(round,0.42,3,(1,0.8,0.93),0.03),(oval,0.42,3,(1,0.8,0.93),0.03)),(inflorescence,raceme),(symmetry,bilateral),(marking,veined),(markcolour,(0.85,0.25,0.65)),(reach,0.9),(florets,9),(clusterlength,2.1),(clusterwidth,0.7),(taper,0.15),(onesided,1),(arch,110),(faded,0),(nod,50),(leaves,5),(leafsize,1.1),(leafwidth,0.33),(droop,0.95),(climb,0),(leafcolour,(0.15,0.4,0.17)),(sepals,0),(nest,0),(cup,0),(lip,0.5),(liptint,1),(lipcolour,(0.75,0.05,0.4)),(sheen,0.8),(buds,0.25))",
  pansy:
    "((0,0.028,1,8),(flat,0.018,gold,(round,0.27,5,(0.42,0.2,0.8),0.05)),(symmetry,bilateral),(marking,blotched),(markcolour,(0.1,0.02,0.2)),(mark,1),(reach,0.6),(stems,5),(splay,38),(nod,65),(leaves,10),(leafsize,0.45),(leafwidth,0.45),(teeth,0.2),(climb,0.55),(petalwidth,1.45),(cup,0),(lip,0.6),(liptint,1),(lipcolour,(1,0.85,0.15)),(ruffle,0.3),(throat,0.1),(tip,0),(sheen,0),(crumple,0.3),(onesided,1))",
  snapdragon:
    "((0,0.05,1.3,3),(cup,0,white,(round,0.4,5,(0.95,0.25,0.5),0.05)),(inflorescence,raceme),(symmetry,lipped),(florets,28),(clusterlength,1.4),(clusterwidth,0.7),(buds,0.3),(nod,25),(leaves,20),(leafsize,0.55),(leafwidth,0.2),(climb,1),(palate,1),(liptint,1),(ruffle,0.35),(throat,0),(faded,0),(taper,0.5),(onesided,0.3))",
  sweetpea:
    "((0,0.028,1.7,8),(cup,0,white,(round,0.36,5,(0.7,0.45,0.9),0.05)),(stem,zigzag),(inflorescence,raceme),(symmetry,keeled),(leaf,pinnate),(florets,5),(clusterlength,0.7),(clusterwidth,0.8),(taper,0.1),(onesided,0.7),(stems,3),(nod,40),(leaves,6),(leafsize,0.6),(leafwidth,0.5),(leafcolour,(0.35,0.58,0.35)),(lip,0.7),(liptint,1),(lipcolour,(1,0.5,0.72)),(ruffle,0.7),(crumple,0.4),(throat,0.1))",
  fuchsia:
    "((0,0.04,1.2,5,(25,0.025,1,70),(-25,0.025,1.1,-70)),(cup,0.02,(1,0.85,0.85),(round,0.27,4,(0.45,0.1,0.65),0.05),(oval,0.38,4,(0.93,0.08,0.3),0.05)),(nod,175),(stems,3),(leaves,10),(leafsize,0.5),(leafwidth,0.48),(teeth,0.12),(climb,1),(sepals,0),(petalwidth,0.8),(nest,0),(reflex,0.55),(tube,0.6),(calyx,0.25),(stamens,0.9),(throat,0),(tip,0),(sheen,0.9))",
  cosmos:
    "((0,0.03,2.2,8),(flat,0.08,(1,0.75,0.08),(square,0.42,8,(0.96,0.42,0.72),0.06)),(leaf,pinnate),(nod,50),(buds,0.3),(stems,3),(splay,18),(leaves,10),(leafsize,0.8),(leafwidth,0.05),(leaflets,9),(cut,0.85),(opposite,1),(climb,0.7),(notch,0.6),(nest,0),(cup,0.1),(throat,0),(crinkle,0.5))",
  carnation:
    "((0,0.035,2,5),(cup,0,white,(fringed,0.36,7,(1,0.6,0.7),0.1),(fringed,0.4,9,(1,0.6,0.7),0.1),(fringed,0.43,10,(1,0.62,0.72),0.1),(fringed,0.45,10,(1,0.65,0.74),0.1)),(marking,edged),(markcolour,(0.8,0.05,0.25)),(reach,0.2),(nod,25),(buds,0.3),(stems,2),(leaves,10),(rosette,14),(leafsize,0.75),(leafwidth,0.06),(opposite,1),(droop,0.55),(climb,0.85),(leafcolour,(0.38,0.55,0.45)),(sepals,0),(calyx,0.8),(open,0.9),(nest,0.9),(petalwidth,1.3),(crumple,0.8),(ruffle,0.8),(throat,0))",
  gladiolus:
    "((0,0.06,1.5,2),(trumpet,0.02,(1,0.9,0.6),(oval,0.42,3,(1,0.42,0.35),0.05),(oval,0.45,3,(1,0.42,0.35),0.05)),(inflorescence,spike),(symmetry,bilateral),(marking,blotched),(markcolour,(1,0.92,0.6)),(florets,14),(clusterlength,1.9),(clusterwidth,1),(taper,0.6),(buds,0.4),(faded,0),(onesided,1),(nod,30),(leaves,8),(leafsize,2),(leafwidth,0.07),(droop,0.05),(climb,0),(fan,1),(lip,0.15),(ruffle,0.7),(throat,0))",
  hollyhock:
    "((0,0.07,1.3,2),(saucer,0.03,(1,0.92,0.6),(heart,0.32,5,(0.95,0.4,0.6),0.05)),(inflorescence,spike),(marking,blotched),(leaf,lobed),(markcolour,(0.55,0.03,0.22)),(reach,0.4),(florets,22),(clusterlength,2.2),(clusterwidth,0.8),(taper,0.55),(buds,0.45),(faded,0),(nod,45),(leaves,9),(rosette,7),(leafsize,0.8),(leafwidth,1),(petiole,0.6),(cut,0.25),(teeth,0.25),(climb,1),(petalwidth,1.5),(column,1),(ruffle,0.35),(crinkle,0.7),(throat,0))",
  sample:
    "((0.0,0.2,1.0,20.0,(60.0,.1,.9,-60.0),(-60.0,.1,.9,60.0,(30.0,.05,.9,-30.0),(-30.0,.05,.9,30.0))),(1,0.2,(0.0,1.0,1.0),(1,.3,7,(0.0,0.5,1.0),0.2),(1,.4,15,(0.0,0.0,1.0),0.2)))",
} as const;
