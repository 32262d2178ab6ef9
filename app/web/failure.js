/* exported requireFeatures, showFailure */

/** Throws if the browser is plainly without something that the player needs. */
function requireFeatures() {
    const missing = [ 'WebAssembly', 'DecompressionStream', 'AudioContext' ].filter(name => !Reflect.get(window, name));
    if (missing.length > 0)
        throw new Error(`This browser has no ${missing.join(' or ')}, which the game needs. Try a newer one.`);
}

/**
 * Says over the page, whatever its plate, why the game does not play.
 * @param {unknown} error
 */
function showFailure(error) {
    const isTooOld = error instanceof Error && error.name === 'CompileError';
    const notice = document.createElement('div');
    notice.setAttribute('role', 'alert');
    notice.textContent =
        isTooOld ? 'This browser\'s WebAssembly has no SIMD or no exceptions, which the game needs. Try a newer one.'
        : error instanceof Error ? error.message
                                 : String(error);
    notice.style.cssText = 'position:fixed;left:0;right:0;top:40%;z-index:99999;padding:24px;text-align:center;' +
                           'background:#1d2b53;color:#fff1e8;font:16px sans-serif';
    (document.body ?? document.documentElement).append(notice);
    console.error(error);
}
