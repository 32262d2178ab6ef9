#pragma once

#include "assets/building/cart_memory.h"
#include "cart/model/cart.h"
#include "cart/model/message.h"

#include <filesystem>
#include <memory>
#include <optional>

namespace document {

/// One open file of a project: what it holds here, and what it held on disk when it was last read or written. A file
/// that is only included has just its code; one that is open as a cart has all the rest too. Only Project and its undo
/// commands change it.
class Buffer {
public:
    /// Empty until it is read. `path` is empty for a cart that has no file.
    explicit Buffer(const std::filesystem::path& path) { moveTo(path); }

    /// As in lang::Position.
    const std::string& name() const { return m_name; }
    /// As it was found, and with no links in it. Each file has one real path.
    const std::filesystem::path& path() const { return m_path; }
    const std::filesystem::path& realPath() const { return m_realPath; }

    const std::string& code() const { return m_cart ? m_cart->code : m_code; }
    /// A copy that never changes, for other threads.
    const std::shared_ptr<const std::string>& sharedCode() const;
    /// These two are null for a file that is only included.
    const cart::Cart* cart() const { return m_cart.get(); }
    const cart::Cart* diskCart() const { return m_diskCart.get(); }
    /// The cart as it is saved and run: with the packed assets that lie in its unused memory, which cart() is without.
    cart::Cart builtCart() const { return assets::withStoredData(*m_cart, m_stored); }
    cart::Data builtData() const { return assets::withStoredData(m_cart->data, m_stored); }
    const assets::StoredData& storedData() const { return m_stored; }
    /// Its code is cart::pictureText().
    bool isPicture() const;
    /// A picture, or one of Tiled's files. It is no code, and no text for the code editor.
    bool isArt() const;
    /// Its code is made from assets. It takes no edits, and is no part of the history.
    bool isGenerated() const { return m_isGenerated; }
    /// Rises whenever isGenerated() changes. Undo steps from another era do not fit its code.
    int era() const { return m_era; }
    const std::string& diskCode() const { return m_diskCart ? m_diskCart->code : m_diskCode; }
    /// The whole file, if it was ever there.
    const std::optional<std::string>& diskBytes() const { return m_diskBytes; }
    /// Why it could not be read.
    const std::optional<cart::Message>& failure() const { return m_failure; }
    bool isModified() const;
    /// It has no file: it is new and unsaved, or another program has taken that away.
    bool isOnlyInMemory() const;
    /// The undo history refers to it, so it changes only by undo steps.
    bool isInHistory() const { return m_isInHistory || m_cart; }

    std::string& codeToEdit();
    cart::Cart& cartToEdit();
    void setStoredData(assets::StoredData stored) { m_stored = std::move(stored); }
    void setGeneratedCode(std::string code);
    /// It holds what its file does again.
    void stopGenerating();
    void rename(std::string name) { m_name = std::move(name); }
    void moveTo(const std::filesystem::path& path);

    /// Makes it a cart, whose file holds that. Edits to its code stay.
    void openAsCart(cart::Cart cart, std::string bytes);
    /// Reads a file that is not in the history, and says whether it is different. With `staysIfGone`, a file that has
    /// left the disk keeps what it had.
    bool read(bool staysIfGone);
    /// What another program has made of an included file's code, if anything.
    std::optional<std::string> otherCodeOnDisk();
    /// Whether the file holds other bytes than were last read or written. One that is gone does not.
    bool hasOtherBytesOnDisk() const { return changeOnDisk().has_value(); }
    /// If so, a number that tells this change from another.
    std::optional<size_t> changeOnDisk() const;

    /// These say what the disk is known to hold, and leave the contents alone.
    void setDiskCart(cart::Cart cart, std::string bytes);
    void setDiskCode(std::string code);
    /// Throws cart::Error.
    void setDiskBytes(std::string bytes);
    void setSaved(std::optional<std::string> bytes);
    /// Saving must write it, whatever it holds.
    void setUnsaved() { m_isUnsaved = true; }
    /// Lets a file that is gone be edited, so that saving brings it back.
    void clearFailure();
    /// From now on it cannot be read, though undo steps may bring back what it holds.
    void setDeleted();
    /// The same, while its file stays until finishRemoval().
    void removeOnSave();
    /// Deletes the file, unless another program has changed it.
    void finishRemoval();
    /// Says whether a file that was deleted is on disk again.
    bool noticeReturn();

private:
    /// Takes the packed assets out of a cart that was read from those bytes.
    void takeStoredData(cart::Cart& cart, std::string_view bytes);
    std::string m_name;
    std::filesystem::path m_path, m_realPath;
    std::string m_code, m_diskCode;
    std::unique_ptr<cart::Cart> m_cart, m_diskCart;
    std::optional<std::string> m_diskBytes;
    assets::StoredData m_stored, m_diskStored;
    std::optional<cart::Message> m_failure;
    mutable std::shared_ptr<const std::string> m_sharedCode;
    bool m_isInHistory = false;
    bool m_isUnsaved = false;
    bool m_isToBeRemoved = false;
    bool m_isGenerated = false;
    int m_era = 0;
};

} // namespace document
