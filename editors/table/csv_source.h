#pragma once

#include "assets/sources/csv_table.h"
#include "table/grid_source.h"

namespace document {
class Document;
}

namespace table {

/// A table asset of the cart in front: its CSV file, and the types that the cart notes for its columns.
class CsvSource : public GridSource {
    Q_OBJECT

public:
    /// As in document::Step.
    static constexpr const char* editorName = "table";

    explicit CsvSource(document::Document& document);

    /// Reads it again if it has changed. False if it is no table that can be read.
    bool open(const std::string& asset);

    QString write(const Cells& cells, const QString& step) override;
    bool hasNamedColumns() const override { return true; }
    std::optional<int> wholeNumber(const std::string& text) const override;
    QString faultOf(const std::string& text, ColumnType type) const override;

private:
    assets::Csv csvOf(const Cells& cells) const;

    document::Document& m_document;
    project::Asset m_asset;
    std::shared_ptr<const std::string> m_text;
    assets::CsvTable m_table;
};

/// The types of those columns that hold anything, for a cart to note.
std::map<std::string, ColumnType> typesToNote(const assets::CsvTable& table);

} // namespace table
