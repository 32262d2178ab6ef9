// Checks a folder of clones of public carts against public_carts.tsv. scripts/check-carts runs it.

#include "cart/files/files.h"
#include "cart/model/error.h"
#include "reference/checks/checks.h"

#include <QDir>
#include <QProcess>

#include <cstdio>

namespace {

namespace fs = std::filesystem;
using reference::Facts;

constexpr const char* probesRepository = "mnmlyw/pico-r";
constexpr const char* probesCommit = "56be2b22aa";
/// We read a glyph without U+FE0F too, on purpose.
constexpr const char* knownProbe = "p8scii-utf8-glyph-full-table";

void say(const QString& line) {
    std::puts(qUtf8Printable(line));
    std::fflush(stdout);
}

class Tally {
public:
    explicit Tally(QString title) : m_title(std::move(title)) {}

    /// `check` gives nothing if it does not apply.
    void add(const QString& name, bool isKnownToDiffer, const std::function<std::optional<QString>()>& check) {
        std::optional<QString> difference;
        try {
            difference = check();
        } catch (const cart::Error& error) {
            difference = error.what();
        }
        if (!difference)
            return;
        ++m_all;
        m_same += difference->isEmpty() ? 1 : 0;
        m_isAsListed &= difference->isEmpty() || isKnownToDiffer;
        if (!difference->isEmpty())
            say(QStringLiteral("  %1%2: %3").arg(name, isKnownToDiffer ? " (known)" : "", difference->left(200)));
    }

    /// Returns whether no difference is new.
    bool report() const {
        say(QStringLiteral("%1: %2 of %3").arg(m_title).arg(m_same).arg(m_all));
        return m_isAsListed;
    }

private:
    QString m_title;
    int m_all = 0, m_same = 0;
    bool m_isAsListed = true;
};

QList<Facts> listedCarts() {
    QStringList lines =
        QString::fromStdString(cart::readText(REFERENCE_FOLDER "/public_carts.tsv")).split('\n', Qt::SkipEmptyParts);
    const QStringList columns = lines.takeFirst().split('\t');
    QList<Facts> carts;
    for (const QString& line : std::as_const(lines)) {
        Facts& facts = carts.emplaceBack();
        for (qsizetype column = 0; column < columns.size(); ++column)
            facts[columns[column]] = line.section('\t', column, column);
    }
    return carts;
}

/// The folders of those repositories that are there, at their commits. It says what to do about the others.
QMap<QString, QDir> findClones(const QDir& folder, const QMap<QString, QString>& commits) {
    QMap<QString, QDir> clones;
    for (const auto& [repository, commit] : commits.asKeyValueRange()) {
        const QDir clone(folder.filePath(QString(repository).replace('/', '+')));
        QProcess git;
        git.start("git", {"-C", clone.path(), "rev-parse", "HEAD"});
        if (git.waitForFinished() && git.readAllStandardOutput().startsWith(commit.toLatin1()))
            clones[repository] = clone;
        else
            say(QStringLiteral("Not checked: %1. Clone it from GitHub to %2, and check out %3.")
                    .arg(repository, clone.path(), commit));
    }
    return clones;
}

bool checkProbes(const QDir& clone) {
    Tally tally("Probes that print the same");
    const QDir folder(clone.filePath("tests/conformance"));
    for (const QFileInfo& probe : QDir(folder.filePath("probes")).entryInfoList({"*.p8"})) {
        const QString name = probe.completeBaseName();
        const fs::path expected = QFileInfo(folder.filePath("golden/" + name + ".txt")).filesystemFilePath();
        tally.add(name, name == knownProbe,
                  [&] { return reference::checkOutput(probe.filesystemFilePath(), expected); });
    }
    return tally.report();
}

bool checkCarts(const QList<Facts>& carts, const QMap<QString, QDir>& clones) {
    struct Suite {
        /// It takes the carts that have something there.
        const char* column;
        const char* title;
        std::function<std::optional<QString>(const fs::path&, const Facts&)> check;
        /// What the column "differs" says of a cart that is known to, if not the name of that column.
        const char* name = nullptr;
    };
    bool isAsListed = true;
    reference::RenameCounts renames;
    for (const Suite& suite :
         {Suite{"runs", "Carts that play without an error", reference::checkRuns},
          Suite{"frames", "Carts whose sampled frames match", reference::checkFrames},
          Suite{"cpu", "Carts whose CPU figure is within 3%", reference::checkCpu},
          Suite{"tokens", "Carts whose sizes agree", reference::checkSize},
          Suite{"minified", "Carts that minify as well as with shrinko8", reference::checkMinified},
          Suite{"runs", "Carts that play the same with every field renamed that F2 is sure of",
                [&](const fs::path& cart, const Facts&) { return reference::checkRenames(cart, renames); }, "renames"},
          Suite{"runs", "Carts that play the same after a live edit that changes nothing", reference::checkIdleEdit},
          Suite{"runs", "Carts that play as a fresh run after a live edit of a start-up constant",
                [](const fs::path& cart, const Facts&) { return reference::checkConstantEdits(cart); }, "edits"}}) {
        Tally tally(suite.title);
        for (const Facts& facts : carts) {
            if (facts[suite.column].isEmpty() || !clones.contains(facts["repo"]))
                continue;
            const fs::path file = QFileInfo(clones[facts["repo"]].filePath(facts["path"])).filesystemFilePath();
            tally.add(facts["repo"] + '/' + facts["path"], facts["differs"] == (suite.name ? suite.name : suite.column),
                      [&] { return suite.check(file, facts); });
        }
        isAsListed &= tally.report();
    }
    say(QStringLiteral("Fields that F2 renames at once: %1; after showing its doubts: %2; not at all: %3")
            .arg(renames.allowed)
            .arg(renames.shown)
            .arg(renames.refused));
    return isAsListed;
}

} // namespace

int main(int argc, char** argv) try {
    const QList<Facts> carts = listedCarts();
    QMap<QString, QString> commits{{probesRepository, probesCommit}};
    for (const Facts& facts : carts)
        commits[facts["repo"]] = facts["commit"];
    const QMap<QString, QDir> clones = argc == 2 ? findClones(QDir(argv[1]), commits) : QMap<QString, QDir>();
    if (clones.isEmpty()) {
        say("Name a folder that holds at least one of the clones: scripts/check-carts FOLDER");
        return 2;
    }
    const bool probesHold = !clones.contains(probesRepository) || checkProbes(clones[probesRepository]);
    return checkCarts(carts, clones) && probesHold ? 0 : 1;
} catch (const std::exception& error) {
    say(error.what());
    return 2;
}
