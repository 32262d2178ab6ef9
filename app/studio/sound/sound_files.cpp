#include "studio/sound/sound_files.h"

#include "audio/editing/render.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "document/document.h"
#include "document/paths.h"
#include "music/export_dialog.h"
#include "music/midi_import_dialog.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>

namespace studio {
namespace {

using document::nativePath;
using sound::Kind;

/// By path, the sfx, pattern or channel that goes there.
using Targets = QMap<QString, int>;

Targets everySfx(const audio::Bank& bank, const QFileInfo& file) {
    Targets targets;
    for (int sfx = 0; sfx < audio::sfxCount; ++sfx) {
        if (!bank.sfx(sfx).isDrawnWave() && std::ranges::any_of(bank.rows(sfx), &audio::Note::volume))
            targets[file.dir().filePath(file.completeBaseName() + QString::number(sfx) + '.' + file.suffix())] = sfx;
    }
    return targets;
}

Targets everyChannel(const audio::Bank& bank, int pattern, const QFileInfo& file) {
    Targets targets;
    for (const int channel : audio::channelsOfSong(bank, pattern))
        targets[file.dir().filePath(file.completeBaseName() + "-channel" + QString::number(channel) + '.' +
                                    file.suffix())] = channel;
    return targets;
}

bool mayReplace(const Targets& targets, QWidget* parent) {
    const auto taken = std::ranges::count_if(targets.keys(), [](const QString& path) { return QFile::exists(path); });
    return taken == 0 || QMessageBox::question(
                             parent, SoundFiles::tr("Export WAV"),
                             SoundFiles::tr("Files with these names are there already: %1. Replace them?").arg(taken),
                             QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes;
}

void write(const audio::Bank& bank, const Targets& targets, const music::ExportDialog::Choice& choice, bool isMidi) {
    const auto asWav = choice.kind == Kind::Sfx ? audio::sfxAsWav : audio::songAsWav;
    for (const auto& [path, number] : targets.asKeyValueRange()) {
        cart::writeAtomically(nativePath(path), isMidi ? audio::writeMidi(audio::songAsMidi(bank, number, choice.turns))
                                                : choice.isEveryChannel
                                                    ? audio::channelAsWav(bank, choice.number, choice.turns, number)
                                                    : asWav(bank, number, choice.turns));
    }
}

} // namespace

SoundFiles::SoundFiles(sound::SoundContext& context, QWidget* parent)
    : QObject(parent), m_context(context), m_dialogParent(parent) {}

QString SoundFiles::folder() const {
    return m_context.model.document().folder();
}

void SoundFiles::importMidi() {
    const QString path = QFileDialog::getOpenFileName(m_dialogParent, tr("Import MIDI"), folder(),
                                                      tr("MIDI files (*.mid *.midi *.rmi *.MID *.RMI);;All files (*)"));
    audio::MidiSong song;
    if (path.isEmpty() || !m_context.model.attempt([&] { song = audio::readMidi(cart::readFile(nativePath(path))); }))
        return;
    music::MidiImportDialog dialog(m_context.model, std::move(song), m_dialogParent);
    if (dialog.exec() == QDialog::Accepted)
        m_context.arranger.addPatterns(tr("Import MIDI"), dialog.clip(), dialog.firstPattern(), dialog.channelNames());
}

void SoundFiles::exportSound(bool isMidi) {
    sound::SoundModel& model = m_context.model;
    music::ExportDialog options(model, isMidi, m_dialogParent);
    if (options.exec() != QDialog::Accepted)
        return;
    const music::ExportDialog::Choice choice = options.choice();
    const QString suffix = isMidi ? "mid" : "wav";
    QFileDialog picker(m_dialogParent, options.windowTitle(), folder(),
                       isMidi ? tr("MIDI files (*.mid)") : tr("WAV files (*.wav)"));
    picker.setAcceptMode(QFileDialog::AcceptSave);
    picker.setDefaultSuffix(suffix);
    const bool isSeveral = choice.isEverySfx || choice.isEveryChannel;
    picker.setOption(QFileDialog::DontConfirmOverwrite, isSeveral);
    picker.selectFile(QFileInfo(model.document().name()).baseName() + (choice.kind == Kind::Sfx ? "-sfx" : "-music") +
                      (choice.isEverySfx ? QString() : QString::number(choice.number)) + '.' + suffix);
    if (picker.exec() != QDialog::Accepted)
        return;
    const QFileInfo file(picker.selectedFiles().constFirst());
    const Targets targets = choice.isEverySfx       ? everySfx(model.bank(), file)
                            : choice.isEveryChannel ? everyChannel(model.bank(), choice.number, file)
                                                    : Targets{{file.filePath(), choice.number}};
    project::OutputGuard guard = model.document().outputGuard();
    const auto claimAll = [&] {
        for (const auto& [path, number] : targets.asKeyValueRange())
            guard.claim(nativePath(path));
    };
    if (!model.attempt(claimAll))
        return;
    if (isSeveral && !mayReplace(targets, m_dialogParent))
        return;
    const QString done = choice.isEverySfx ? tr("SFX exported: %1").arg(targets.size())
                         : isSeveral       ? tr("Channels exported: %1").arg(targets.size())
                                           : tr("Exported %1").arg(file.fileName());
    m_pool.start([this, bank = model.bank(), targets, choice, isMidi, done] {
        QString failure;
        try {
            write(bank, targets, choice, isMidi);
        } catch (const cart::Error& error) {
            failure = common::translated(error.message());
        } catch (const std::exception& error) {
            failure = error.what();
        }
        QMetaObject::invokeMethod(this, [this, failure, done] {
            if (failure.isEmpty())
                emit m_context.model.noticed(done);
            else
                emit m_context.model.refused(failure);
        });
    });
}

} // namespace studio
