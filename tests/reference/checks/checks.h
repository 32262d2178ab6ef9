#pragma once

#include <QMap>
#include <QString>

#include <filesystem>
#include <optional>

namespace reference {

/// Each holds our console against what is known of a cart, as docs/compatibility.md describes. It returns how they
/// differ, which is empty if they agree, and throws cart::Error if a file cannot be read.

/// By the lines of a text file that start with RESULT or DONE.
QString checkOutput(const std::filesystem::path& cart, const std::filesystem::path& expected);
/// These three find what is expected beside the cart. The first takes NAME.edit.p8 as a live edit.
QString checkLiveEdit(const std::filesystem::path& cart);
QString checkCycles(const std::filesystem::path& cart);
QString checkSound(const std::filesystem::path& cart);

/// A row of public_carts.tsv, by its columns.
using Facts = QMap<QString, QString>;

QString checkRuns(const std::filesystem::path& cart, const Facts& facts);
QString checkFrames(const std::filesystem::path& cart, const Facts& facts);
QString checkCpu(const std::filesystem::path& cart, const Facts& facts);
QString checkSize(const std::filesystem::path& cart, const Facts& facts);
QString checkMinified(const std::filesystem::path& cart, const Facts& facts);
/// A live edit that changes nothing, in the middle of play, against no edit.
QString checkIdleEdit(const std::filesystem::path& cart, const Facts& facts);
/// Live edits of up to three constants of the start-up, each made between that and the first frame, against fresh runs.
/// Empty for a cart without callbacks, or in which no constant was found to show.
std::optional<QString> checkConstantEdits(const std::filesystem::path& cart);

/// How many fields F2 renames at once, shows first, and refuses. Those of one name in different tables count apart.
struct RenameCounts {
    int allowed = 0, shown = 0, refused = 0;
};
/// Gives each field that can be renamed at once a name of its own, against the cart as it was.
QString checkRenames(const std::filesystem::path& cart, RenameCounts& counts);

} // namespace reference
