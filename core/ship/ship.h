#pragma once

#include "fit/planning/fit_report.h"
#include "lang/syntax/measure.h"
#include "ship/export_spec.h"

#include <stop_token>

namespace ship {

struct ExportContext {
    std::filesystem::path players;
    /// Played on the source and on the shipped game, if there is one.
    std::optional<replay::Recording> play;
    /// Told of each step, with the percentage that is done.
    std::function<void(int, const cart::Message&)> onProgress;
    std::stop_token stop;
    /// Further files that the job was read from, and must not write over.
    std::vector<std::filesystem::path> inputs{};
};

struct ExportReport {
    struct Cart {
        std::string name;
        lang::CodeSize before, after;
        fit::FitReport fitting;
    };

    /// The first is the one that the game starts with.
    std::vector<Cart> carts;
    std::optional<fit::PlayCheck> playCheck;
    std::vector<cart::Message> warnings;
    /// What was written; the spec's `out` comes first.
    std::vector<std::filesystem::path> files;
    size_t bytes = 0;
};

/// No file is written unless all can be, and none over a file of the source. Empty, with nothing written, if it was
/// stopped.
std::optional<ExportReport> run(const StartCart& startCart, const ExportSpec& spec, const ExportContext& context);

/// Where the name map of the first cart goes.
std::filesystem::path mapBeside(const std::filesystem::path& out);

} // namespace ship
