#include "audio/editing/midi_song.h"
#include "audio/editing/render.h"
#include "cart/model/error.h"
#include "commands.h"
#include "input_cart.h"
#include "report.h"

namespace cli {

Exit exportSound(const std::filesystem::path& from, const std::filesystem::path& to, const SoundExport& options) {
    const InputCart inputCart(from);
    const audio::Bank bank(inputCart.cart().data);
    std::string bytes;
    try {
        if (options.isMidi)
            bytes = audio::writeMidi(audio::songAsMidi(bank, options.number, options.turns));
        else
            bytes = (options.isMusic ? audio::songAsWav : audio::sfxAsWav)(bank, options.number, options.turns);
    } catch (const cart::Error& error) {
        say(from.string() + ": " + error.what());
        return Exit::CartAtFault;
    }
    inputCart.outputGuard().write(to, bytes);
    return Exit::Done;
}

} // namespace cli
