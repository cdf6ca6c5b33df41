/* Two dice, face against face: which of them wins with each pair of faces. */
#pragma once

#include "boxcars/charts/face_grid.h"

typedef struct {
    face_grid_type grid;
    named_set_type down;
    named_set_type across;
} winners_type;

chart_type winners_chart(const winners_type *winners);
