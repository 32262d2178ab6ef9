#pragma once

#include "lang/assist/machine_topics.h"

#include <QCoreApplication>
#include <QStringList>

namespace code {

/// The help for one call of PICO-8, or for one of its addresses, `stat` numbers or control codes. In its prose,
/// `backquotes` mark code.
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
    /// Empty for a call.
    std::optional<lang::MachineTopic::Kind> topic{};
    /// The addresses or numbers that it is about.
    int first = 0, last = 0;

    /// Of a control code: its name without the letters that stand for its parameters.
    QString escape() const;

    /// These give rich text.
    QString signature(int activeArgument = -1) const;
    QString noteOn(int argument) const;
    QString costLine() const;
    QString parameterTable() const;

    Q_DECLARE_TR_FUNCTIONS(code::ApiEntry)
};

/// The files in resources/api, whose heads describe their format.
class ApiReference {
public:
    ApiReference();

    /// In the order of the files.
    const QList<ApiEntry>& entries() const { return m_entries; }
    /// These give null if there is none.
    const ApiEntry* find(std::string_view name) const;
    /// For what topicAt() has found at an offset.
    const ApiEntry* find(const lang::MachineTopic& topic, uint32_t offset) const;
    /// By text such as "0x5f2d" or "stat(47)".
    const ApiEntry* findByNumber(const QString& text) const;

private:
    void read(const QString& path);

    QList<ApiEntry> m_entries;
};

/// A call with one argument stressed. Past the last parameter, that is "..." if there is one.
QString signatureHtml(const QString& name, const QStringList& parameters, int activeArgument);
QString proseHtml(const QString& prose);

} // namespace code
