#pragma once

#include <QStringList>

/// The pages under docs, as the program carries them.
namespace manual {

struct Section {
    /// Such as "studio.md".
    QString page;
    /// The first section of a page has the page's title.
    QString heading;
    bool beginsPage = false;
    /// In Markdown, with the heading.
    QString text{};

    /// What a link to it says, such as "studio.md#playing".
    QString address() const;
};

/// In the order in which the README's table names the pages.
QList<Section> sections();

QString markdownOf(const QString& page);

/// What follows the # in a link to a heading.
QString anchorOf(const QString& heading);

} // namespace manual
