// The guides' example. It waits for a photo, blurs it and finds its median brightness, as often as its argument says.
#include "countertop.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { side = 2400, pixels = side * side, radius = 8 };
static unsigned char photo[pixels], blurred[pixels];

__attribute__((noinline)) static void download(void)
{
    usleep(600000);
    for (int i = 0; i < pixels; ++i)
        photo[i] = (unsigned char)rand();
}

__attribute__((noinline)) static void blur_row(int y)
{
    for (int x = radius; x < side - radius; ++x) {
        int sum = 0;
        for (int dy = -radius; dy < radius; ++dy)
            for (int dx = -radius; dx < radius; ++dx)
                sum += photo[(y + dy) * side + x + dx];
        blurred[y * side + x] = (unsigned char)(sum / (4 * radius * radius));
    }
}

static void blur(void)
{
#pragma omp parallel for schedule(dynamic)
    for (int y = radius; y < side - radius; ++y)
        blur_row(y);
}

__attribute__((noinline)) static int count_darker(int level)
{
    int count = 0;
    for (int i = 0; i < pixels; ++i)
        count += blurred[i] < level;
    return count;
}

__attribute__((noinline)) static int median(void)
{
    int level = 255;
    while (count_darker(level) > pixels / 2)
        --level;
    return level;
}

int main(int argc, char** argv)
{
    const int photos = argc > 1 ? atoi(argv[1]) : 1;
    for (int i = 1; i <= photos; ++i) {
        countertop_begin("download");
        download();
        countertop_end(0);

        countertop_begin("blur");
        blur();
        countertop_end(pixels);

        countertop_begin("median");
        printf("Photo %d has a brightness of %d\n", i, median());
        countertop_end(pixels);
    }
}
