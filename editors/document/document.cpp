#include "document/document.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/lines.h"
#include "cart/model/note_text.h"
#include "document/commands.h"
#include "document/paths.h"

#include <QFileInfo>

namespace document {

Document::Document(Project& project) : m_project(project) {
    connect(&project, &Project::restarted, this, &Document::enter);
    connect(&project, &Project::aboutToReplay, this, &Document::show);
    connect(&project, &Project::cartsChanged, this, [this] {
        if (std::ranges::count(m_project.carts(), m_cart) == 0)
            show(m_project.startCart());
    });
    connect(this, &Document::sourceChanged, this, [this] { m_cart->analyseSoon(); });
    enter(project.firstCart());
}

void Document::show(OpenCart& cart) {
    if (&cart == m_cart)
        return;
    emit leaving();
    m_project.list(cart);
    enter(cart);
}

bool Document::showUserOf(const std::string& file) {
    const Buffer* const buffer = m_cart->file(file);
    if (buffer == &m_cart->buffer())
        return true;
    OpenCart* const user = buffer ? m_project.userOf(*buffer, *m_cart) : nullptr;
    if (user)
        show(*user);
    return user != nullptr;
}

void Document::enter(OpenCart& cart) {
    cart.m_wasInFront = true;
    repeat(cart, std::exchange(m_cart, &cart));
    emit pathChanged();
    emit opened();
    emit modifiedChanged(isModified());
    emit sourceChanged();
}

void Document::open(const QString& path) {
    std::string bytes = cart::readFile(nativePath(path));
    cart::Cart cart = cart::decode(bytes, nativePath(path));
    m_project.restart(std::move(cart), path, std::move(bytes));
}

QString Document::folder() const {
    return QFileInfo(m_cart->buffer().path().parent_path()).filePath();
}

QString Document::name() const {
    return path().isEmpty() ? m_cart->name() : QFileInfo(path()).fileName();
}

const std::string* Document::code(const std::string& file) const {
    const Buffer* const buffer = m_cart->file(file);
    return buffer ? &buffer->code() : nullptr;
}

bool Document::isPico8Code(const std::string& file) const {
    const Buffer* const buffer = m_project.bufferNamed(file);
    if (!buffer || buffer->cart() || cart::isCartName(buffer->path()) || cart::lowerCase(file).ends_with(".lua"))
        return true;
    return std::ranges::any_of(m_project.cartsUsing(*buffer),
                               [buffer](OpenCart* cart) { return cart->hasIncludeLineFor(*buffer); });
}

std::string Document::currentName(const std::string& file) const {
    const Buffer* const buffer = m_cart->file(file);
    return buffer ? buffer->name() : file;
}

bool Document::editCode(std::vector<lang::FileEdit> edits, const Step& step) {
    for (lang::FileEdit& edit : edits)
        edit.file = currentName(edit.file);
    return m_project.editCode(edits, step);
}

void Document::editData(const cart::Data& data, const Step& step) {
    if (data != cart().data)
        history().push(new EditData(*m_cart, data, step));
}

void Document::setLabel(const std::optional<cart::Picture>& label, const Step& step) {
    if (label != cart().label)
        history().push(new SetLabel(*m_cart, label, step));
}

QString Document::note(const QString& key) const {
    const auto found = cart().notes.find(key.toStdString());
    return found == cart().notes.end() ? QString() : QString::fromStdString(cart::fromNoteText(found->second));
}

void Document::setNote(const QString& key, const QString& value, const QString& stepName) {
    if (value != note(key))
        history().push(new SetNote(*m_cart, key.toStdString(), cart::toNoteText(value.toStdString()), stepName));
}

} // namespace document
