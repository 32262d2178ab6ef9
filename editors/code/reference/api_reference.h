#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace code {

/// The help for one call of PICO-8. In its prose, `backquotes` mark code.
struct ApiEntry {
    struct Note {
        QStringList parameters;
        QString text;
    };

    QString name, group;
    /// Such as "x" and "[col]".
    QStringList parameters{};
    QString summary{};
    /// The rest of the description.
    QString details{};
    QList<Note> notes{};
    /// What it costs on top of the call.
    QString cpu{};
    QString example{};

    /// These give rich text.
    QString signature(int activeArgument = -1) const;
    QString noteOn(int argument) const;
    QString costLine() const;
    QString parameterTable() const;

    Q_DECLARE_TR_FUNCTIONS(code::ApiEntry)
};

/// resources/api/reference.txt, whose head describes its format.
class ApiReference {
public:
    ApiReference();

    /// In the order of the file.
    const QList<ApiEntry>& entries() const { return m_entries; }
    /// Null if there is none.
    const ApiEntry* find(std::string_view name) const;

private:
    QList<ApiEntry> m_entries;
};

/// A call with one argument stressed. Past the last parameter, that is "..." if there is one.
QString signatureHtml(const QString& name, const QStringList& parameters, int activeArgument);
QString proseHtml(const QString& prose);

} // namespace code
