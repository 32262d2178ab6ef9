#pragma once

#include "code/model/text_index.h"
#include "code/popups/item_list.h"

namespace code {

class CodeModel;

/// Rows for the Results panel. An item's id is its index in `places`, or -1.
struct Results {
    /// Under one heading.
    static constexpr size_t mostRows = 2000;

    QList<Item> rows;
    std::vector<TextSpan> places;

    void add(Item item, const TextSpan& place);
    /// A heading, and below it the line of each place.
    void addAll(const CodeModel& model, const QString& title, const std::vector<TextSpan>& found);
};

/// The line around a place, cut short at whole characters, as shown text.
QString excerptOf(const CodeModel& model, const TextSpan& place);

} // namespace code
