#pragma once

#include "lang/literals/split_string.h"

#include <QDialog>

namespace document {
class Document;
class Links;
} // namespace document

namespace table {

/// A string of the code in a grid. Each edit rewrites it in place, and is an undo step. It closes when something else
/// changes the string, and deletes itself.
class SplitDialog : public QDialog {
    Q_OBJECT

public:
    /// False if there is no such string at that offset of the source. `onlySplit` passes over those that are not handed
    /// to split().
    static bool openAt(document::Document& document, document::Links& links, uint32_t offset, QWidget* parent,
                       bool onlySplit = false);

private:
    SplitDialog(document::Document& document, document::Links& links, lang::SplitString string, QWidget* parent);
};

} // namespace table
