#pragma once

#include "debug/pixel_tracer.h"
#include "panels/profiler/cost_table.h"

#include <QCoreApplication>

namespace profiler {

/// The columns of the profiler's tables, and the rows that go with them.
class CostRows {
    Q_DECLARE_TR_FUNCTIONS(profiler::CostRows)

public:
    using Rows = std::vector<CostTable::Row>;

    static CostTable* functionTable();
    static Rows functions(const debug::Profile& profile);

    static CostTable* lineTable();
    static Rows lines(const debug::Profile& profile, const std::string& ownCart);

    static CostTable* changeTable();
    /// The first is the whole frame.
    static Rows changes(const debug::Profile& before, const debug::Profile& after);

    static CostTable* strokeTable();
    /// The latest first.
    static Rows strokes(const debug::Overdraw& overdraw, int pixel, const std::string& ownCart);
};

} // namespace profiler
