#pragma once

#include "code_samples.h"
#include "lang/shapes/shapes.h"

#include <QStringList>
#include <QTest>

/// Code in which ` marks the cursor.
struct Marked {
    explicit Marked(std::string code) : cursor(code.find('`')), analysis(sourceOf(code.erase(cursor, 1))) {}

    /// Such as "x@4 x@10".
    QString places(const std::vector<lang::Range>& ranges) const {
        QStringList list;
        for (const lang::Range range : ranges)
            list << readable(analysis.tree().text(range)) + '@' + QString::number(range.begin);
        return list.join(' ');
    }

    /// The code, with each of the ranges in angle brackets.
    QString showing(const std::vector<lang::Range>& ranges) const {
        std::vector<lang::TextEdit> edits;
        edits.reserve(ranges.size());
        for (const lang::Range range : ranges)
            edits.push_back({range, '<' + std::string(analysis.tree().text(range)) + '>'});
        return edited(analysis, edits);
    }

    uint32_t cursor;
    lang::Analysis analysis;
    lang::Shapes shapes{analysis};
};

/// Each row's name is the code.
inline void rows(std::initializer_list<std::pair<const char*, const char*>> cases) {
    QTest::addColumn<QString>("wanted");
    for (const auto& [code, wanted] : cases)
        QTest::newRow(code) << QString(wanted);
}

inline std::string given() {
    return QTest::currentDataTag();
}
