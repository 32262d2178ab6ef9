#include "document/open_cart.h"

#include "document/paths.h"
#include "document/project.h"

#include <QFileInfo>

namespace document {

OpenCart::OpenCart(Project& project, Buffer& buffer)
    : m_project(project), m_buffer(buffer), m_includes(std::make_unique<IncludedFiles>(project, buffer)) {
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &OpenCart::analyse);
}

QString OpenCart::path() const {
    return QFileInfo(m_buffer.path()).filePath();
}

Buffer* OpenCart::file(const std::string& name) const {
    Buffer* buffer = m_project.bufferNamed(name);
    if (!buffer && !name.empty())
        buffer = m_includes->find(name).buffer;
    return buffer && !buffer->failure() ? buffer : nullptr;
}

void OpenCart::forgetCode() {
    ++m_version;
    m_source.reset();
    m_analysis.reset();
    m_analysing.cancel();
}

const std::shared_ptr<const lang::Source>& OpenCart::source() {
    if (!m_source && m_analysis)
        m_source = {m_analysis, &m_analysis->source()};
    if (!m_source)
        m_source = std::make_shared<const lang::Source>(m_buffer.name(), m_buffer.code(), m_includes->reader());
    return m_source;
}

CodeSnapshot OpenCart::snapshot() const {
    return {{m_buffer.name(), m_buffer.sharedCode()}, m_includes->snapshot(), m_version};
}

const SharedAnalysis& OpenCart::analysis() {
    if (!m_analysis) {
        source(); // which finds the files that it includes
        m_analysis = std::make_shared<const CartAnalysis>(snapshot());
    }
    return m_analysis;
}

void OpenCart::analyse() {
    if (m_analysis)
        return emit analysed();
    const CodeSnapshot code = snapshot();
    const auto work = [code] {
        auto analysis = std::make_shared<const CartAnalysis>(code);
        const auto isKnown = [&](const std::string& spelling) { return code.includes.contains(spelling); };
        return std::ranges::all_of(analysis->source().includes(), isKnown) ? analysis : nullptr;
    };
    m_analysing.start(work, [this](SharedAnalysis analysis) {
        if (!analysis) {
            // Only this thread can look for the files of new #include lines.
            source();
            return analyse();
        }
        if (!m_analysis)
            m_analysis = std::move(analysis);
        emit analysed();
    });
}

project::OutputGuard OpenCart::outputGuard() {
    return {m_buffer.path(), *source()};
}

void OpenCart::lookAtFile() {
    const bool wasGone = std::exchange(m_isGone, !m_buffer.path().empty() && !isThere(m_buffer.path()));
    updateModified();
    if (m_buffer.hasOtherBytesOnDisk())
        emit changedOnDisk();
    else if (m_isGone && !wasGone)
        emit vanished();
    else if (wasGone && !m_isGone)
        emit returned();
}

void OpenCart::lookForConflicts() {
    const QStringList known = std::exchange(m_conflicts, includesInConflict());
    if (std::ranges::any_of(m_conflicts, [&](const QString& name) { return !known.contains(name); }))
        emit changedOnDisk();
}

void OpenCart::updateModified() {
    if (const bool isNow = isModified(); std::exchange(m_wasModified, isNow) != isNow)
        emit modifiedChanged(isNow);
}

} // namespace document
