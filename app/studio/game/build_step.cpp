#include "studio/game/build_step.h"

#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "common/question.h"
#include "compare/text.h"
#include "panels/console/console_panel.h"
#include "studio/files/file_controller.h"
#include "studio/game/build_output.h"
#include "studio/shell/consent.h"

#include <QDir>
#include <QStatusBar>

namespace studio {
namespace {

using Tone = panels::ConsolePanel::Tone;

/// Past these, lines are shown as plain output.
constexpr int mostLinks = 200;
constexpr qsizetype longestOutputLine = 1000;

} // namespace

BuildStep::BuildStep(const Parts& parts, FileController& files)
    : QObject(&parts.workspace), m_parts(parts), m_files(files) {
    connect(&parts.document.project(), &document::Project::aboutToRestart, this, [this] {
        stop();
        m_skipped.clear();
    });
    connect(&parts.document.project(), &document::Project::restarted, this, [this] { m_built = textsNow(); });
}

BuildStep::~BuildStep() {
    endProcess();
}

void BuildStep::runThen(std::function<void(bool)> goOn) {
    stop();
    document::Project& project = m_parts.document.project();
    std::string command;
    try {
        command = project.readSettings().build;
    } catch (const cart::Error& error) {
        goOn(false);
        emit project.failed(error.message());
        return;
    }
    const Answer answer = command.empty() || command == m_skipped ? Answer::Skip : askAbout(command);
    if (answer == Answer::Skip) {
        goOn(false);
    } else if (answer == Answer::Run && (!project.isModified() || m_files.saveAll())) {
        m_goOn = std::move(goOn);
        start(command);
    }
}

BuildStep::Answer BuildStep::askAbout(const std::string& command) {
    const std::filesystem::path& folder = m_parts.document.project().folder();
    Consent consent(m_parts.settings, folder);
    if (consent.isAgreed(command))
        return Answer::Run;
    const auto answer = common::ask(
        &m_parts.workspace, tr("This project asks to run a command before each run and export:"),
        tr("%1\n\nIt runs in %2, after your edits are saved, and can do anything that you can on this computer. "
           "Allow it only if you trust whoever wrote the project.")
            .arg(QString::fromStdString(command), QDir::toNativeSeparators(QDir(folder).path())),
        {{tr("Go On &Without It"), QMessageBox::NoRole}, {tr("&Allow This Command"), QMessageBox::YesRole}});
    if (answer == QMessageBox::YesRole)
        consent.agreeTo(command);
    else if (answer == QMessageBox::NoRole)
        m_skipped = command;
    return answer == QMessageBox::YesRole ? Answer::Run : answer == QMessageBox::NoRole ? Answer::Skip : Answer::Cancel;
}

void BuildStep::start(const std::string& command) {
    m_parts.console.clearAll();
    m_parts.console.say(tr("Building: %1").arg(QString::fromStdString(command)), Tone::Note);
    m_parts.statusBar.showMessage(tr("Building… Stop ends it."));
    m_clock.start();
    m_line.clear();
    m_linksLeft = mostLinks;
    m_process = std::make_unique<platform::ShellProcess>();
    m_process->setWorkingDirectory(QDir(m_parts.document.project().folder()).path());
    m_process->setProcessChannelMode(QProcess::MergedChannels);
    m_process->setStandardInputFile(QProcess::nullDevice());
    connect(m_process.get(), &QProcess::readyRead, this, &BuildStep::showOutput);
    connect(m_process.get(), &QProcess::finished, this, &BuildStep::finish);
    connect(m_process.get(), &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish();
    });
    m_parts.document.project().setFollowsDisk(false);
    emit runningChanged();
    m_process->run(QString::fromStdString(command));
}

void BuildStep::showOutput() {
    QList<QByteArray> lines = (m_line + m_process->readAll()).split('\n');
    const bool hasEnded = m_process->state() == QProcess::NotRunning;
    m_line = hasEnded && !lines.back().isEmpty() ? QByteArray() : lines.takeLast().left(longestOutputLine);
    for (const QByteArray& bytes : std::as_const(lines)) {
        const QString line = withoutTerminalCodes(QString::fromUtf8(bytes.left(longestOutputLine)));
        const lang::Position place = m_linksLeft > 0 ? placeIn(line, m_parts.document.project()) : lang::Position();
        m_linksLeft -= line.contains(':') ? 1 : 0;
        if (place.line > 0)
            m_parts.console.say(line, Tone::Link, place);
        else
            m_parts.console.print(line.toStdString() + '\n', false);
    }
}

void BuildStep::finish() {
    showOutput();
    QProcess* const process = m_process.release();
    process->disconnect(this);
    process->deleteLater();
    m_parts.statusBar.clearMessage();
    emit runningChanged();
    takeResults();
    if (process->error() == QProcess::UnknownError && process->exitCode() == 0) {
        const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
        m_parts.console.say(tr("Built in %1 s").arg(QLocale().toString(seconds, 'f', 1)), Tone::Note);
        return std::exchange(m_goOn, {})(true);
    }
    Workspace::reveal(&m_parts.console);
    m_parts.console.say(process->error() == QProcess::UnknownError
                            ? tr("The build failed with status %1, so nothing more was done.").arg(process->exitCode())
                            : tr("The build did not finish: %1").arg(process->errorString()),
                        Tone::Error);
}

BuildStep::Texts BuildStep::textsNow() const {
    Texts texts;
    for (const document::Buffer* file : m_parts.document.project().files())
        texts[file->name()] = file->sharedCode();
    return texts;
}

void BuildStep::takeResults() {
    const Texts edited = textsNow();
    m_parts.document.project().setFollowsDisk(true);
    m_files.followDisk();
    const Texts before = std::exchange(m_built, textsNow());
    for (const auto& [name, mine] : edited) {
        const auto base = before.find(name);
        const auto built = m_built.find(name);
        if (base != before.end() && built != m_built.end() && *built->second != *mine &&
            compare::mergeText(*base->second, *mine, *built->second).text != *built->second)
            warn(m_parts, tr("The build wrote %1 anew, without your edits. Undo brings them back, to be made in the "
                             "file that it is built from.")
                              .arg(QString::fromStdString(name)));
    }
}

void BuildStep::endProcess() {
    if (!m_process)
        return;
    m_process->disconnect(this);
    m_process->endAll();
    m_process->waitForFinished(1000);
    m_process = nullptr;
}

void BuildStep::stop() {
    if (!m_process)
        return;
    endProcess();
    m_parts.document.project().setFollowsDisk(true);
    m_parts.statusBar.clearMessage();
    emit runningChanged();
}

} // namespace studio
