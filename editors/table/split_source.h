#pragma once

#include "lang/literals/split_string.h"
#include "table/grid_source.h"

namespace document {
class Document;
}

namespace table {

/// The values of a string in the code of the cart in front. The types of its columns are only for show.
class SplitSource : public GridSource {
    Q_OBJECT

public:
    /// `string` is of the document's source as it is now.
    SplitSource(document::Document& document, lang::SplitString string);

    const lang::SplitString& string() const { return m_string; }
    /// `rowSeparator` is 0 for a plain list, which is shown `columns` values to a row.
    void divide(char cellSeparator, char rowSeparator, int columns);

    /// With a header, and the types of its columns. Rows of names and values in turn get a column for each name.
    std::pair<std::string, std::map<std::string, ColumnType>> asCsv() const;

    QString write(const Cells& cells, const QString& step) override;
    bool hasNamedColumns() const override { return false; }
    std::optional<int> wholeNumber(const std::string& text) const override;
    QString faultOf(const std::string&, ColumnType) const override { return {}; }

signals:
    void written();
    /// The string is no longer where it was.
    void lost();

private:
    void follow();
    void read(std::vector<Cells::Column> columns);

    document::Document& m_document;
    lang::SplitString m_string;
    /// Where the literal starts.
    lang::Source::Origin m_origin;
    int m_columns = 1;
    bool m_isWriting = false;
};

} // namespace table
