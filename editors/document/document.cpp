#include "document/document.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "document/commands.h"
#include "document/included_files.h"
#include "document/paths.h"
#include "lang/syntax/source.h"

#include <QFileInfo>
#include <QUrl>

namespace document {

bool DataEdit::touches(int first, int size) const {
    const auto found = std::ranges::lower_bound(addresses, first);
    return found != addresses.end() && *found < first + size;
}

Document::Document() : m_includes(std::make_unique<IncludedFiles>()) {
    connect(m_includes.get(), &IncludedFiles::touched, this, &Document::refreshIncludes);
    // Reading the source is what starts the watching of its files.
    auto* discovery = new QTimer(this);
    discovery->setSingleShot(true);
    discovery->setInterval(300);
    connect(this, &Document::sourceChanged, discovery, qOverload<>(&QTimer::start));
    connect(discovery, &QTimer::timeout, this, &Document::watchIncludes);
}

Document::~Document() = default;

void Document::watchIncludes() const {
    if (m_cart.code.find("#include") != std::string::npos)
        source();
}

lang::Source Document::source() const {
    return {m_cart.code, [this](const std::string& name) {
                const IncludedFiles::File& file = m_includes->file(name);
                if (file.failure)
                    throw cart::Error(*file.failure);
                return file.code;
            }};
}

lang::IncludeReader Document::includeReader() const {
    return m_includes->snapshot();
}

const std::string* Document::code(const std::string& file) const {
    if (file.empty())
        return &m_cart.code;
    const IncludedFiles::File& included = m_includes->file(file);
    return included.failure ? nullptr : &included.code;
}

bool Document::editCode(std::vector<lang::FileEdit> edits, const Step& step) {
    auto command = std::make_unique<EditCode>(*this, std::move(edits), step);
    if (!command->fits())
        return false;
    if (!command->isObsolete())
        m_history.push(command.release());
    return true;
}

void Document::refreshIncludes() {
    if (m_includes->refreshUnedited()) {
        emit includesReplaced();
        emit sourceChanged();
    }
    const bool wasClean = m_history.isClean();
    takeIncludesFromDisk(false);
    if (wasClean)
        m_history.setClean();
    const QStringList known = std::exchange(m_conflicts, includesInConflict());
    for (const QString& name : std::as_const(m_conflicts)) {
        if (!known.contains(name))
            emit conflictFound(name);
    }
}

void Document::takeIncludesFromDisk(bool evenIfUnsaved) {
    for (auto& [file, code] : m_includes->changedOnDisk()) {
        if (evenIfUnsaved || file->code == file->diskCode || file->code == code) {
            file->diskCode = code;
            editCode({{file->name, 0, file->code.size(), std::move(code)}},
                     {tr("Reload %1").arg(QString::fromStdString(file->name))});
        }
    }
    if (!evenIfUnsaved)
        return;
    for (const IncludedFiles::File* file : m_includes->unsaved())
        editCode({{file->name, 0, file->code.size(), file->diskCode}}, {tr("Reload from Disk")});
}

QStringList Document::includesInConflict() const {
    QStringList names;
    for (const auto& [file, code] : m_includes->changedOnDisk()) {
        if (file->code != file->diskCode && file->code != code)
            names << QString::fromStdString(file->name);
    }
    return names;
}

QString Document::folder() const {
    return m_path.isEmpty() ? QString() : QFileInfo(m_path).path();
}

QString Document::name() const {
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).fileName();
}

void Document::editData(const cart::Data& data, const Step& step) {
    if (data != m_cart.data)
        m_history.push(new EditData(*this, data, step));
}

QString Document::note(const QString& key) const {
    const auto found = m_cart.notes.find(key.toStdString());
    return found == m_cart.notes.end() ? QString()
                                       : QUrl::fromPercentEncoding(QByteArray::fromStdString(found->second));
}

void Document::setNote(const QString& key, const QString& value, const QString& stepName) {
    // PICO-8 would drop whatever is not P8SCII.
    const std::string spelled = QUrl::toPercentEncoding(value, ",:;=/").toStdString();
    if (value != note(key))
        m_history.push(new SetNote(*this, key.toStdString(), spelled, stepName));
}

void Document::reset(cart::Cart cart) {
    start(std::move(cart), {}, {});
}

void Document::open(const QString& path) {
    std::string bytes = cart::readFile(nativePath(path));
    cart::Cart cart = cart::decode(bytes, nativePath(path));
    start(std::move(cart), QFileInfo(path).absoluteFilePath(), std::move(bytes));
}

void Document::start(cart::Cart cart, const QString& path, std::string bytes) {
    m_diskCart = m_cart = std::move(cart);
    m_path = path;
    m_diskBytes = std::move(bytes);
    m_history.clear();
    m_conflicts.clear();
    m_includes->reset(nativePath(m_path));
    watchIncludes();
    emit pathChanged();
    emit opened();
    emit sourceChanged();
}

void Document::reload() {
    std::string bytes = cart::readFile(nativePath(m_path));
    cart::Cart cart = cart::decode(bytes, nativePath(m_path));
    m_diskBytes = std::move(bytes);
    m_diskCart = cart;
    m_history.beginMacro(tr("Reload from Disk"));
    takeIncludesFromDisk(true);
    m_history.push(new ReplaceCart(*this, std::move(cart), {}));
    m_history.endMacro();
    m_history.setClean();
}

project::OutputGuard Document::outputGuard() const {
    return {nativePath(m_path), source()};
}

bool Document::changedOnDisk() const {
    if (!QFileInfo::exists(m_path))
        return false;
    try {
        return cart::readFile(nativePath(m_path)) != m_diskBytes;
    } catch (const cart::Error&) {
        return true;
    }
}

} // namespace document
