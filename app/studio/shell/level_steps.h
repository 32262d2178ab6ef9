#pragma once

#include "vm/runtime/tick_events.h"

#include <QList>
#include <QPoint>

#include <map>
#include <set>
#include <vector>

namespace studio {

/// By level. Where the player was found, the places of the screen are left out.
inline std::map<uint32_t, QList<QPoint>> pointsOf(const std::vector<vm::LevelStep>& steps) {
    std::set<uint32_t> withPlayer;
    for (const vm::LevelStep& step : steps) {
        if (step.isPlayer)
            withPlayer.insert(step.level);
    }
    std::map<uint32_t, QList<QPoint>> points;
    for (const vm::LevelStep& step : steps) {
        if (step.isPlayer == withPlayer.contains(step.level))
            points[step.level] << QPoint(step.x, step.y);
    }
    return points;
}

} // namespace studio
