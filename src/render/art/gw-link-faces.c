#include "render/art/gw-link-faces.h"

#include <glib/gi18n.h>

#define RED 0xea3a3a
#define ORANGE 0xff8c1a
#define YELLOW 0xfcd836
#define LEAF 0x52bc4a
#define BLUE 0x3f9cf0
#define PURPLE 0x9a52c8
#define PINK 0xf76ea4
#define STEM 0x8f6038
#define CREAM 0xfcefd2
#define DARK 0x33222a
#define SHINE GW_TINT (GW_WHITE, 60)

const GwLinkFace gw_link_faces[GW_N_LINK_FACES] = {
  { N_ ("Apple"), RED, {
    { GW_BODY, STEM, "M 50 30 Q 49 18 44 10", 4 },
    { GW_BODY, LEAF, "M 53 22 Q 58 4 78 9 Q 73 26 53 22 Z" },
    { GW_BODY, RED, "M 50 31 C 72 17 92 34 88 57 C 85 80 68 96 50 88 C 32 96 15 80 12 57 C 8 34 28 17 50 " "31 Z" },
    { GW_FLAT, SHINE, "M 24 54 Q 23 41 33 38", 6 } } },
  { N_ ("Banana"), YELLOW, {
    { GW_BODY, STEM, "M 76 22 L 74 10", 7 },
    { GW_BODY, YELLOW, "M 70 20 L 81 19 C 104 62 58 104 9 78 L 8 68 C 42 72 70 56 70 20 Z" },
    { GW_INLAY, 0xd9a514, "M 77 26 C 82 62 50 84 14 74", 3 },
    { GW_INLAY, STEM, "O 7 73 7" } } },
  { N_ ("Cherries"), 0xc4183c, {
    { GW_BODY, LEAF, "M 28 60 Q 40 28 60 12 Q 60 40 72 62", 3.5 },
    { GW_BODY, LEAF, "M 60 12 Q 78 4 90 22 Q 70 30 60 12 Z" },
    { GW_BODY, 0xd81e44, "O 26 70 18 73 74 18" },
    { GW_FLAT, SHINE, "E 20 64 5 3.5 -40 67 68 5 3.5 -40" } } },
  { N_ ("Grapes"), PURPLE, {
    { GW_BODY, STEM, "M 50 26 Q 50 14 58 7", 5 },
    { GW_BODY, PURPLE, "O 50 81 12" },
    { GW_BODY, PURPLE, "O 37 60 12.5 63 60 12.5" },
    { GW_BODY, PURPLE, "O 24 37 12.5 50 37 12.5 76 37 12.5" },
    { GW_FLAT, SHINE, "O 20 33 3 46 33 3 72 33 3 33 58 3 59 58 3 46 80 3" } } },
  { N_ ("Watermelon"), 0xf6566a, {
    { GW_BODY, 0x2fa84f, "M 5 34 L 95 34 C 95 96 5 96 5 34 Z" },
    { GW_INLAY, 0xf0fbd8, "M 12 30 L 88 30 C 90 88 10 88 12 30 Z" },
    { GW_INLAY, 0xf6566a, "M 17 30 L 83 30 C 85 81 15 81 17 30 Z" },
    { GW_FLAT, DARK, "E 30 45 2.4 4 30 42 55 2.4 4 12 58 55 2.4 4 -12 70 45 2.4 4 -30 50 43 2.4 4 0" } } },
  { N_ ("Pear"), 0xb5d334, {
    { GW_BODY, STEM, "M 50 22 Q 50 12 58 6", 4 },
    { GW_BODY, 0xbfdc3c, "M 50 19 C 66 19 63 38 72 50 C 90 74 72 93 50 93 C 28 93 10 74 28 50 C 37 38 34 19 50 " "19 Z" },
    { GW_FLAT, SHINE, "M 31 70 Q 31 61 37 54", 6 },
    { GW_FLAT, 0x86a020, "O 62 68 1.8 56 78 1.8 68 76 1.8" } } },
  { N_ ("Strawberry"), 0xf2384e, {
    { GW_BODY, 0xf2384e, "M 50 24 C 70 16 90 26 84 50 C 79 72 60 93 50 93 C 40 93 21 72 16 50 C 10 26 30 16 50 " "24 Z" },
    { GW_FLAT, 0xffe9a0, "E 30 48 2 3.2 0 50 52 2 3.2 0 70 48 2 3.2 0 39 64 2 3.2 0 61 64 2 3.2 0 50 78 2 3.2 " "0" },
    { GW_BODY, LEAF, "M 47 7 L 54 7 L 55 17 L 76 14 L 68 24 L 75 34 L 58 30 L 50 40 L 42 30 L 25 34 L 32 " "24 L 24 14 L 46 17 Z" } } },
  { N_ ("Orange"), ORANGE, {
    { GW_BODY, ORANGE, "O 50 50 41" },
    { GW_FLAT, 0xfff0d0, "O 50 50 34" },
    { GW_FLAT, 0xffa62e, "O 50 50 30" },
    { GW_FLAT, 0xfff0d0, "M 50 19 L 50 81 M 19 50 L 81 50 M 28 28 L 72 72 M 72 28 L 28 72", 3.5 } } },
  { N_ ("Lemon"), 0xf8e44c, {
    { GW_BODY, 0xfae84e, "E 50 52 39 29 -35 O 82 29 7 18 75 7" },
    { GW_FLAT, SHINE, "M 27 52 Q 32 38 46 33", 6 },
    { GW_FLAT, 0xcdb020, "O 62 62 1.8 54 69 1.8 69 53 1.8" } } },
  { N_ ("Pineapple"), 0xf0b030, {
    { GW_BODY, LEAF, "M 38 42 L 22 20 L 38 25 L 35 7 L 46 17 L 50 4 L 54 17 L 65 7 L 62 25 L 78 20 L 62 42 " "Z" },
    { GW_BODY, 0xf7bc34, "R 26 37 48 57 22" },
    { GW_INLAY, 0xb87414, "M 20 42 L 76 98 M 38 38 L 80 80 M 58 36 L 80 58 M 20 64 L 54 98 M 80 42 L 24 98 M 62 " "38 L 20 80 M 42 36 L 20 58 M 80 64 L 46 98", 2.6 } } },
  { N_ ("Peach"), 0xffa08a, {
    { GW_BODY, 0xffab91, "M 52 8 C 62 22 88 28 88 54 C 88 74 70 84 50 84 C 30 84 12 74 12 54 C 12 28 40 24 52 " "8 Z" },
    { GW_INLAY, 0xe8685e, "M 52 12 Q 70 46 54 80", 3.2 },
    { GW_FLAT, SHINE, "M 24 52 Q 25 42 33 37", 6 },
    { GW_BODY, LEAF, "M 50 84 Q 30 66 9 84 Q 30 100 50 84 Q 70 66 91 84 Q 70 100 50 84 Z" } } },
  { N_ ("Avocado"), 0x4d8a32, {
    { GW_BODY, 0x3d7a30, "E 42 60 31 32 0 60 33 20 26 30" },
    { GW_FLAT, 0xdcee9a, "E 42 60 24.5 25.5 0 59 34 14 20 30" },
    { GW_BODY, 0xa5642e, "O 42 61 13" },
    { GW_FLAT, SHINE, "O 37 56 3.2" } } },
  { N_ ("Carrot"), ORANGE, {
    { GW_BODY, LEAF, "E 36 18 6 14 -35 64 18 6 14 35 50 17 6 13 0" },
    { GW_BODY, 0xff8424, "M 50 29 C 64 29 72 34 70 45 C 67 62 57 95 50 95 C 43 95 33 62 30 45 C 28 34 36 29 50 " "29 Z" },
    { GW_INLAY, 0xc0540e, "M 30 47 L 46 47 M 68 59 L 54 59 M 36 71 L 48 71", 3.2 } } },
  { N_ ("Aubergine"), 0x7440a8, {
    { GW_BODY, 0x8048b8, "M 58 24 C 70 14 88 26 82 44 C 74 72 54 94 30 91 C 8 88 6 60 26 53 C 44 47 50 36 58 " "24 Z" },
    { GW_FLAT, SHINE, "M 22 71 Q 24 63 34 61", 6 },
    { GW_BODY, LEAF, "M 52 28 Q 60 14 74 17 L 80 6 L 87 10 L 82 21 Q 91 32 84 46 L 76 35 L 67 39 L 65 28 Z" } } },
  { N_ ("Chilli"), 0xe02a1e, {
    { GW_BODY, 0xea3020, "M 20 28 C 28 18 42 20 44 34 C 47 58 66 74 92 70 C 76 100 12 92 20 28 Z" },
    { GW_BODY, LEAF, "M 30 22 Q 28 8 42 7", 5 },
    { GW_BODY, LEAF, "M 17 33 C 15 14 45 13 46 31 Q 32 25 17 33 Z" },
    { GW_FLAT, SHINE, "M 29 44 Q 31 58 40 67", 5 } } },
  { N_ ("Mushroom"), 0xd85a3a, {
    { GW_BODY, CREAM, "M 39 52 L 61 52 L 66 84 Q 66 92 50 92 Q 34 92 34 84 Z" },
    { GW_BODY, 0xe0523a, "M 7 52 C 7 -3 93 -3 93 52 Q 93 60 50 60 Q 7 60 7 52 Z" },
    { GW_INLAY, GW_WHITE, "O 30 30 8 60 22 6 74 43 7.5 48 45 6 14 48 5" } } },
  { N_ ("Corn"), 0xf2cc3a, {
    { GW_BODY, YELLOW, "E 50 44 18 38 0" },
    { GW_INLAY, 0xc8960e, "M 44 4 L 43 80 M 56 4 L 57 80 M 30 20 L 70 20 M 30 32 L 70 32 M 30 44 L 70 44 M 30 " "56 L 70 56", 2.4 },
    { GW_BODY, LEAF, "M 88 42 C 78 62 82 93 48 93 C 44 70 62 46 88 42 Z" },
    { GW_BODY, 0x74d058, "M 12 42 C 38 46 60 72 54 93 C 18 96 22 62 12 42 Z" } } },
  { N_ ("Acorn"), 0xb5763a, {
    { GW_BODY, STEM, "M 50 22 Q 50 12 57 7", 5 },
    { GW_BODY, 0xdda05a, "M 23 44 L 77 44 C 80 74 62 86 50 94 C 38 86 20 74 23 44 Z" },
    { GW_BODY, 0x96602f, "M 14 46 C 12 10 88 10 86 46 Q 50 54 14 46 Z" },
    { GW_INLAY, 0x6a3e1c, "M 24 26 L 38 52 M 42 18 L 58 52 M 60 18 L 76 50 M 76 26 L 62 52 M 58 18 L 42 52 M 40 " "18 L 24 50", 2 },
    { GW_FLAT, SHINE, "M 34 58 Q 35 68 41 74", 5 } } },
  { N_ ("Maple leaf"), 0xe8642a, {
    { GW_BODY, STEM, "M 50 70 L 50 94", 4 },
    { GW_BODY, 0xf0702c, "M 50 5 L 59 22 L 68 18 L 65 42 L 77 31 L 80 39 L 93 38 L 87 54 L 91 59 L 70 73 L 72 " "81 L 50 76 L 28 81 L 30 73 L 9 59 L 13 54 L 7 38 L 20 39 L 23 31 L 35 42 L 32 18 L " "41 22 Z" },
    { GW_INLAY, 0xb0421a, "M 50 76 L 50 28 M 24 50 L 50 68 L 76 50", 2.6 } } },
  { N_ ("Clover"), 0x34b058, {
    { GW_BODY, 0x2c9a4c, "M 50 54 Q 50 80 62 93", 5 },
    { GW_BODY, 0x3cc062, "O 41 21 13 59 21 13 50 34 13 22 46 13 29 62 13 37 50 13 78 46 13 71 62 13 63 50 13" },
    { GW_FLAT, 0x1f7e3e, "M 50 22 L 50 47 L 28 54 M 50 47 L 72 54", 3 } } },
  { N_ ("Tulip"), PINK, {
    { GW_BODY, LEAF, "M 50 56 L 50 93", 5 },
    { GW_BODY, LEAF, "M 50 92 Q 22 92 16 64 Q 44 66 50 92 Q 56 66 84 64 Q 78 92 50 92 Z" },
    { GW_BODY, PINK, "M 25 10 L 39 23 L 50 6 L 61 23 L 75 10 C 82 44 68 59 50 59 C 32 59 18 44 25 10 Z" },
    { GW_FLAT, SHINE, "M 33 30 Q 33 41 38 46", 5 } } },
  { N_ ("Flower"), 0x8f8cf5, {
    { GW_BODY, 0xa29df8, "O 50 24 17 76 43 17 66 74 17 34 74 17 24 43 17 50 52 20" },
    { GW_FLAT, 0x6a62cc, "M 50 52 L 37 34 M 50 52 L 63 34 M 50 52 L 71 59 M 50 52 L 29 59 M 50 52 L 50 74", 2.4 },
    { GW_BODY, YELLOW, "O 50 52 11" } } },
  { N_ ("Cactus"), 0x3fae7a, {
    { GW_BODY, 0x45b880, "M 20 32 L 20 44 Q 20 56 42 56 M 80 22 L 80 34 Q 80 46 58 46", 14 },
    { GW_BODY, 0x45b880, "R 38 6 24 76 12" },
    { GW_INLAY, 0x2a8658, "M 50 16 L 50 72", 2.6 },
    { GW_BODY, 0xd8784a, "M 28 74 L 72 74 L 67 94 L 33 94 Z" } } },
  { N_ ("Fir tree"), 0x1f8a5a, {
    { GW_BODY, STEM, "R 43 76 14 18 2" },
    { GW_BODY, 0x259a62, "M 50 5 L 71 32 L 61 32 L 81 56 L 69 56 L 90 80 L 10 80 L 31 56 L 19 56 L 39 32 L 29 " "32 Z" } } },
  { N_ ("Sun"), 0xffb01e, {
    { GW_BODY, 0xff9a1e, "S 50 50 12 46 30" },
    { GW_BODY, YELLOW, "O 50 50 23" },
    { GW_FLAT, SHINE, "M 36 48 Q 37 38 47 36", 4.5 } } },
  { N_ ("Moon"), 0xd8c878, {
    { GW_BODY, 0xf6e69a, "M 56 8 C 26 30 44 80 89 66 C 70 104 10 96 10 50 C 10 24 32 6 56 8 Z" },
    { GW_INLAY, 0xd4bc62, "O 24 46 4.5 36 72 6 58 81 3" } } },
  { N_ ("Star"), YELLOW, {
    { GW_BODY, YELLOW, "S 50 54 5 47 22" },
    { GW_FLAT, SHINE, "M 43 42 L 49 28", 4.5 } } },
  { N_ ("Cloud"), 0x9cc8ee, {
    { GW_BODY, 0xc4e2fa, "O 25 61 17 46 42 22 73 56 20 R 22 56 56 22 10" },
    { GW_FLAT, SHINE, "M 33 41 Q 34 31 44 29", 5 } } },
  { N_ ("Raindrop"), BLUE, {
    { GW_BODY, BLUE, "M 50 5 C 60 26 80 44 80 64 C 80 102 20 102 20 64 C 20 44 40 26 50 5 Z" },
    { GW_FLAT, SHINE, "M 32 62 Q 31 76 43 80", 6 } } },
  { N_ ("Lightning"), 0xffc020, {
    { GW_BODY, 0xffc826, "M 42 6 L 74 6 L 58 38 L 81 38 L 33 95 L 44 56 L 21 56 Z" } } },
  { N_ ("Snowflake"), 0x5cc8e8, {
    { GW_BODY, 0x86dcf5, "M 50 8 L 50 92 M 14 29 L 86 71 M 86 29 L 14 71 M 38 15 L 50 26 L 62 15 M 38 85 L 50 " "74 L 62 85 M 14 43 L 29 38 L 26 22 M 86 57 L 71 62 L 74 78 M 86 43 L 71 38 L 74 22 M " "14 57 L 29 62 L 26 78", 5.5 } } },
  { N_ ("Heart"), 0xf0447c, {
    { GW_BODY, 0xf54b84, "M 50 28 C 62 2 96 12 92 42 C 89 62 64 78 50 90 C 36 78 11 62 8 42 C 4 12 38 2 50 28 " "Z" },
    { GW_FLAT, SHINE, "M 19 38 Q 19 26 30 25", 6 } } },
  { N_ ("Gem"), 0x24c4c0, {
    { GW_BODY, 0x2ed0cc, "M 26 16 L 74 16 L 94 40 L 50 91 L 6 40 Z" },
    { GW_INLAY, SHINE, "M 50 16 L 66 40 L 34 40 Z M 26 16 L 34 40 L 6 40 Z" },
    { GW_INLAY, 0x148688, "M 6 40 L 94 40 M 26 16 L 34 40 L 50 91 L 66 40 L 74 16 M 34 40 L 50 16 L 66 40", 2.2 } } },
  { N_ ("Bell"), 0xe0a020, {
    { GW_BODY, 0xb87a1c, "O 50 83 10 50 13 6" },
    { GW_BODY, 0xf2b52c, "M 50 15 C 82 15 70 56 87 71 Q 91 79 82 79 L 18 79 Q 9 79 13 71 C 30 56 18 15 50 15 Z" },
    { GW_INLAY, 0xb87a1c, "M 10 67 L 90 67", 3 },
    { GW_FLAT, SHINE, "M 35 48 Q 34 32 42 27", 5 } } },
  { N_ ("Key"), 0xc89a48, {
    { GW_BODY, 0xe0b45a, "O 31 31 17 M 44 44 L 85 85 M 66 66 L 55 77 M 79 79 L 68 90", 10 } } },
  { N_ ("Fish"), 0x2f8fd8, {
    { GW_BODY, 0x2a7cc8, "M 64 50 L 94 27 Q 86 50 94 73 Z M 30 32 Q 44 10 60 20 L 58 40 Z" },
    { GW_BODY, 0x4cb0f0, "M 5 52 C 20 18 60 22 76 50 C 60 80 20 84 5 52 Z" },
    { GW_INLAY, 0x2470b4, "M 36 32 Q 45 51 36 72 M 52 42 Q 57 51 52 60", 3 },
    { GW_FLAT, DARK, "O 24 47 4.2" } } },
  { N_ ("Butterfly"), 0xc85ad8, {
    { GW_BODY, 0xe690ee, "E 32 70 15 19 35 68 70 15 19 -35" },
    { GW_BODY, 0xc85ad8, "E 27 36 18 24 -35 73 36 18 24 35" },
    { GW_FLAT, CREAM, "O 24 33 7 76 33 7 30 73 4.5 70 73 4.5" },
    { GW_BODY, 0x6a4470, "M 50 34 L 50 76", 7 },
    { GW_FLAT, 0x6a4470, "M 42 12 Q 49 20 50 32 Q 51 20 58 12", 3 } } },
  { N_ ("Umbrella"), 0x5a62d8, {
    { GW_BODY, STEM, "M 50 7 L 50 82 C 50 95 32 95 32 82", 5 },
    { GW_BODY, 0x6670e8, "M 6 55 C 6 0 94 0 94 55 Q 79 44 65 55 Q 50 44 35 55 Q 21 44 6 55 Z" },
    { GW_INLAY, 0xc4c8ff, "M 50 12 Q 66 26 65 56 L 35 56 Q 34 26 50 12 Z" } } },
  { N_ ("Crown"), 0xe8b818, {
    { GW_BODY, 0xf6c62a, "M 12 32 L 33 50 L 50 21 L 67 50 L 88 32 L 80 83 L 20 83 Z O 12 29 6 50 18 6 88 29 6" },
    { GW_INLAY, 0xc08c14, "M 10 73 L 90 73", 3 },
    { GW_FLAT, RED, "E 50 58 5.5 7.5 0" } } },
  { N_ ("Ice cream"), 0xf59ab8, {
    { GW_BODY, 0xe8b468, "M 29 48 L 71 48 L 50 95 Z" },
    { GW_INLAY, 0xb47a30, "M 34 52 L 60 78 M 50 50 L 66 66 M 66 52 L 40 78 M 50 50 L 34 66", 2.2 },
    { GW_BODY, 0xfaa8c4, "O 50 29 23 31 46 8 44 48 8 56 48 8 69 46 8" },
    { GW_FLAT, SHINE, "M 36 27 Q 37 17 46 15", 5 } } },
  { N_ ("House"), 0xc8503c, {
    { GW_BODY, CREAM, "R 20 44 60 46 2" },
    { GW_BODY, 0xd4553e, "M 50 9 L 66 24 L 66 14 L 77 14 L 77 34 L 93 50 L 7 50 Z" },
    { GW_FLAT, STEM, "R 29 61 17 29 2" },
    { GW_FLAT, BLUE, "R 55 61 16 15 2" } } },
  { N_ ("Anchor"), 0x5a7290, {
    { GW_BODY, 0x7890b0, "O 50 16 8 M 50 25 L 50 88 M 33 37 L 67 37 M 15 60 C 20 96 80 96 85 60 M 9 69 L 15 58 " "L 26 64 M 91 69 L 85 58 L 74 64", 7 } } },
};
