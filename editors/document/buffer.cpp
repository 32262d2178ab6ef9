#include "document/buffer.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/pictures/picture_text.h"
#include "compare/cart_content.h"
#include "document/file_text.h"
#include "document/paths.h"
#include "platform/paths.h"
#include "tiled/references.h"

namespace document {

const std::shared_ptr<const std::string>& Buffer::sharedCode() const {
    if (!m_sharedCode)
        m_sharedCode = std::make_shared<const std::string>(code());
    return m_sharedCode;
}

bool Buffer::isPicture() const {
    return !m_cart && cart::isPictureText(m_code) && cart::formatOf(m_path) == cart::Format::Png;
}

bool Buffer::isArt() const {
    return isPicture() || (!m_cart && tiled::isTiledName(m_path));
}

void Buffer::setGeneratedCode(std::string code) {
    m_era += std::exchange(m_isGenerated, true) ? 0 : 1;
    m_isInHistory = m_isToBeRemoved = false;
    m_failure.reset();
    m_code = std::move(code);
    m_sharedCode.reset();
}

void Buffer::stopGenerating() {
    ++m_era;
    m_isGenerated = false;
    read(false);
}

void Buffer::takeStoredData(cart::Cart& cart, std::string_view bytes) {
    const bool followsDisk = m_stored == m_diskStored;
    m_diskStored = assets::takeStoredData(cart);
    if (m_diskStored.empty() && assets::mayHaveStoredData(bytes)) { // it has been taken out already
        cart::Cart whole = cart::decode(bytes, m_path);
        m_diskStored = assets::takeStoredData(whole);
    }
    if (followsDisk)
        m_stored = m_diskStored;
}

bool Buffer::isModified() const {
    if (!m_cart)
        return (m_isInHistory || m_isGenerated) && !m_failure && m_code != m_diskCode;
    return m_isUnsaved || m_stored != m_diskStored || !compare::isSame(*m_cart, *m_diskCart) ||
           (m_cart->origin != m_diskCart->origin &&
            compare::foreignSections(*m_cart) != compare::foreignSections(*m_diskCart));
}

bool Buffer::isOnlyInMemory() const {
    return !m_failure && !isThere(m_path) && !platform::isLink(m_path);
}

std::string& Buffer::codeToEdit() {
    m_isInHistory = true;
    m_sharedCode.reset();
    return m_cart ? m_cart->code : m_code;
}

cart::Cart& Buffer::cartToEdit() {
    m_sharedCode.reset();
    return *m_cart;
}

void Buffer::moveTo(const std::filesystem::path& path) {
    m_path = path;
    m_realPath = path.empty() ? path : document::realPath(path);
}

void Buffer::openAsCart(cart::Cart cart, std::string bytes) {
    takeStoredData(cart, bytes);
    m_cart = std::make_unique<cart::Cart>(cart);
    m_diskCart = std::make_unique<cart::Cart>(std::move(cart));
    // If its code has changed on disk meanwhile, the older bytes stay, so that the change is seen and merged.
    if (!m_isInHistory || m_diskCart->code == m_diskCode)
        m_diskBytes = std::move(bytes);
    if (m_isInHistory) {
        m_cart->code = std::move(m_code);
        m_diskCart->code = std::move(m_diskCode);
    }
    m_failure.reset();
    m_sharedCode.reset();
}

bool Buffer::read(bool staysIfGone) {
    if (staysIfGone && m_diskBytes && !isThere(m_realPath))
        return false;
    const bool hadFailed = m_failure.has_value();
    try {
        std::string bytes = cart::readFile(m_path);
        m_diskCode = textOfFile(bytes, m_path);
        m_diskBytes = std::move(bytes);
        m_failure.reset();
    } catch (const cart::Error& error) {
        m_diskCode.clear();
        m_failure = error.message();
    }
    if (m_isGenerated) {
        m_failure.reset();
        return false;
    }
    if (m_code == m_diskCode)
        return hadFailed != m_failure.has_value();
    m_code = m_diskCode;
    m_sharedCode.reset();
    return true;
}

std::optional<std::string> Buffer::otherCodeOnDisk() try {
    std::string bytes = cart::readFile(m_realPath);
    std::string code = textOfFile(bytes, m_path);
    if (code != m_diskCode)
        return code;
    m_diskBytes = std::move(bytes);
    return std::nullopt;
} catch (const cart::Error&) {
    return std::nullopt;
}

std::optional<size_t> Buffer::changeOnDisk() const try {
    const std::optional<std::string> bytes = isThere(m_path) ? cart::readFile(m_path) : m_diskBytes;
    const std::hash<std::optional<std::string>> hash;
    return bytes == m_diskBytes ? std::nullopt : std::optional(hash(bytes) * 31 + hash(m_diskBytes));
} catch (const cart::Error&) {
    return 0;
}

void Buffer::setDiskCart(cart::Cart cart, std::string bytes) {
    takeStoredData(cart, bytes);
    *m_diskCart = std::move(cart);
    m_diskBytes = std::move(bytes);
    m_isUnsaved = false;
}

void Buffer::setDiskCode(std::string code) {
    if (m_cart || m_isGenerated)
        return; // which have a state on disk of their own
    // Otherwise reading it again would replace its code unseen.
    m_isInHistory |= code != m_code;
    m_diskCode = std::move(code);
}

void Buffer::setDiskBytes(std::string bytes) {
    if (m_cart)
        takeStoredData(*m_diskCart = cart::decode(bytes, m_path), {});
    else
        setDiskCode(textOfFile(bytes, m_path));
    m_diskBytes = std::move(bytes);
}

void Buffer::clearFailure() {
    m_isInHistory |= m_failure.has_value(); // or reading it again would find it gone
    m_failure.reset();
    m_isToBeRemoved = false;
}

void Buffer::setDeleted() {
    m_era += std::exchange(m_isGenerated, false) ? 1 : 0;
    m_isInHistory = true;
    m_failure = cart::Message::tr("%1: the file has been deleted").arg(m_path.string());
}

void Buffer::removeOnSave() {
    setDeleted();
    m_isToBeRemoved = true;
}

void Buffer::finishRemoval() {
    std::error_code stays;
    if (std::exchange(m_isToBeRemoved, false) && !otherCodeOnDisk() && std::filesystem::remove(m_path, stays))
        m_diskCode.clear();
}

bool Buffer::noticeReturn() {
    if (!m_failure || m_isToBeRemoved || !isThere(m_path))
        return false;
    m_failure.reset();
    return true;
}

void Buffer::setSaved(std::optional<std::string> bytes) {
    m_diskStored = m_stored;
    if (m_cart)
        *m_diskCart = *m_cart;
    else
        m_diskCode = m_code;
    if (bytes)
        m_diskBytes = std::move(bytes);
    m_isUnsaved = false;
}

} // namespace document
