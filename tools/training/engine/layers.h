// Layers in small integers. Their rounding is far below the noise of a fork.

#include <string.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

#define INLINE static inline __attribute__((always_inline))

// A layer's width must be a multiple of BLOCK. A GROUP of inputs is multiplied in one step.
enum { BLOCK = 32, GROUP = 4, WORD = 32 };

// For inputs that are bits: the rows of those that are set are added up.
typedef struct {
    _Alignas(64) int16_t weights[4 * WORD * WIDEST];
    float scales[WIDEST];
    const float *numbers;  // the rows after those, for inputs that are not bits
} BitLayer;

typedef struct {
    _Alignas(64) int8_t weights[WIDEST * WIDEST];
    float scales[WIDEST];
} Layer;

// After a ReLU, in 7 bits, so that two products fit in 16.
typedef struct {
    _Alignas(32) uint8_t levels[WIDEST];
    float scale;
} Activity;

static void round_bit_layer(BitLayer *layer, const float *exact, int rows, int width) {
    layer->numbers = exact + rows * width;
    for (int out = 0; out < width; out++) {
        float reach = 1e-9f;
        for (int row = 0; row < rows; row++) reach += fabsf(exact[row * width + out]);
        layer->scales[out] = reach / 32000;
        for (int row = 0; row < rows; row++)
            layer->weights[row * width + out] = rintf(exact[row * width + out] * 32000 / reach);
    }
}

INLINE int cell(int row, int out, int rows) {
    return out / BLOCK * BLOCK * rows + (row / GROUP * BLOCK + out % BLOCK) * GROUP + row % GROUP;
}

static void round_layer(Layer *layer, const float *exact, int rows, int width) {
    for (int out = 0; out < width; out++) {
        float reach = 1e-9f;
        for (int row = 0; row < rows; row++) reach = fmaxf(reach, fabsf(exact[row * width + out]));
        layer->scales[out] = reach / 127;
        for (int row = 0; row < rows; row++)
            layer->weights[cell(row, out, rows)] = rintf(exact[row * width + out] * 127 / reach);
    }
}

INLINE void activate(Activity *activity, const float *sums, int width) {
    float most = 1e-9f;
    for (int at = 0; at < width; at++) most = sums[at] > most ? sums[at] : most;
    float factor = 127 / most;
    for (int at = 0; at < width; at++)
        activity->levels[at] = (int)((sums[at] > 0 ? sums[at] : 0) * factor + 0.5f);
    activity->scale = most / 127;
}

INLINE void add_bits(float *restrict sums, const BitLayer *layer, const uint32_t *words, int size,
                     int width) {
    typedef int16_t Lanes __attribute__((vector_size(32), may_alias));
    enum { LANES = 16 };
    Lanes totals[WIDEST / LANES];
    for (int at = 0; at < width / LANES; at++) totals[at] = (Lanes){0};
    for (int word = 0; word < size; word += 2)
        for (uint64_t bits = words[word] | (uint64_t)words[word + 1] << WORD; bits;
             bits &= bits - 1) {
            const Lanes *row = (const Lanes *)&layer->weights[(word * WORD + lowest(bits)) * width];
            for (int at = 0; at < width / LANES; at++) totals[at] += row[at];
        }
    int16_t plain[WIDEST];
    for (int at = 0; at < width / LANES; at++) memcpy(&plain[at * LANES], &totals[at], 2 * LANES);
    for (int out = 0; out < width; out++) sums[out] += plain[out] * layer->scales[out];
}

// Four products at a time are added in 16 bits, which seldom cuts their sum off.
INLINE void multiply_block(int32_t *totals, const int8_t *weights, const uint8_t *levels,
                           int rows) {
#ifdef __AVX2__
    const __m256i *next = (const __m256i *)weights, ones = _mm256_set1_epi16(1);
    __m256i sums[BLOCK / 8] = {0};
#pragma GCC unroll 2
    for (int row = 0; row < rows; row += 2 * GROUP, next += 2 * BLOCK / 8) {
        __m256i first = _mm256_broadcastd_epi32(_mm_loadu_si32(&levels[row]));
        __m256i second = _mm256_broadcastd_epi32(_mm_loadu_si32(&levels[row + GROUP]));
        for (int at = 0; at < BLOCK / 8; at++) {
            __m256i fours = _mm256_adds_epi16(_mm256_maddubs_epi16(first, next[at]),
                                              _mm256_maddubs_epi16(second, next[BLOCK / 8 + at]));
            sums[at] = _mm256_add_epi32(sums[at], _mm256_madd_epi16(fours, ones));
        }
    }
    for (int at = 0; at < BLOCK / 8; at++) _mm256_storeu_si256((__m256i *)totals + at, sums[at]);
#else
    memset(totals, 0, BLOCK * sizeof *totals);
    for (int row = 0; row < rows; row += 2 * GROUP)
        for (int out = 0; out < BLOCK; out++)
            for (int pair = row; pair < row + GROUP; pair += 2) {
                int four = 0;
                for (int at = 0; at < 4; at++) {
                    int in = pair + at % 2 + at / 2 * GROUP;
                    four += weights[cell(in, out, rows)] * levels[in];
                }
                totals[out] += four > INT16_MAX ? INT16_MAX : four < INT16_MIN ? INT16_MIN : four;
            }
#endif
}

INLINE void add_layer(float *restrict sums, const Layer *layer, const Activity *in, int rows,
                      int width) {
    int32_t totals[WIDEST];
#pragma GCC unroll 1
    for (int out = 0; out < width; out += BLOCK)
        multiply_block(&totals[out], &layer->weights[out * rows], in->levels, rows);
    for (int out = 0; out < width; out++) sums[out] += totals[out] * layer->scales[out] * in->scale;
}

INLINE void add_exact(float *restrict sums, const float *weights, const float *in, int rows,
                      int width) {
    for (int row = 0; row < rows; row++)
        for (int out = 0; out < width; out++) sums[out] += in[row] * weights[row * width + out];
}

INLINE void fill(float *sums, float level, int width) {
    for (int at = 0; at < width; at++) sums[at] = level;
}

// A whole layer, with its ReLU.
INLINE void pass_layer(float *restrict sums, float bias, const Layer *layer, const Activity *in,
                       int rows, int width) {
    fill(sums, bias, width);
    add_layer(sums, layer, in, rows, width);
    for (int at = 0; at < width; at++) sums[at] = sums[at] > 0 ? sums[at] : 0;
}
