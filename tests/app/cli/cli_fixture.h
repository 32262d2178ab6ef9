#pragma once

#include "cart/files/files.h"

#include <QProcess>
#include <QTemporaryDir>

/// Runs programs in a folder of their own. A test makes m_folder anew in init().
class CliFixture : public QObject {
protected:
    struct Outcome {
        int status;
        QString out, err;
    };

    static QByteArray asCart(const QByteArray& code) {
        return "pico-8 cartridge // http://www.pico-8.com\nversion 43\n__lua__\n" + code + '\n';
    }

    void put(const char* name, const QByteArray& bytes) const {
        cart::writeAtomically(m_folder->filePath(name).toStdString(), bytes.toStdString());
    }
    void putCart(const char* name, const QByteArray& code) const { put(name, asCart(code)); }
    QByteArray get(const char* name) const {
        return QByteArray::fromStdString(cart::readFile(m_folder->filePath(name).toStdString()));
    }
    bool has(const char* name) const { return QFile::exists(m_folder->filePath(name)); }

    /// With no environment but a home folder.
    Outcome run(const QString& program, const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.setEnvironment(
            {"HOME=" + m_folder->filePath("home"), "XDG_DATA_HOME=" + m_folder->filePath("home/.local/share")});
        process.start(program, arguments);
        const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }
    Outcome cli(const QString& arguments) const { return run(CLI_PATH, QProcess::splitCommand(arguments)); }

    std::optional<QTemporaryDir> m_folder;
};
