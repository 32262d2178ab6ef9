/**
 * @typedef {object} Browser
 * @property {string} driver A program on the PATH.
 * @property {object} capabilities What it is asked for, beyond the standard's.
 */

/** @type {Record<string, Browser>} */
export const BROWSERS = {
    chromium : {
        driver : 'chromedriver',
        capabilities : {
            'goog:loggingPrefs' : {browser : 'ALL'},
            'goog:chromeOptions' : {
                args : [
                    '--headless', '--disable-gpu', '--disable-quic', '--disable-background-networking',
                    '--disable-component-update', '--disable-sync', '--disable-dev-shm-usage',
                    ...process.getuid?.() === 0 ? [ '--no-sandbox' ] : []
                ],
            },
        },
    },
    firefox : {
        driver : 'geckodriver',
        capabilities : {
            'moz:firefoxOptions' : {
                // The driver itself turns off updates, telemetry and Safe Browsing.
                prefs : {
                    'dom.push.connection.enabled' : false,
                    'network.captive-portal-service.enabled' : false,
                    'network.connectivity-service.enabled' : false,
                    'network.dns.disablePrefetch' : true,
                    'network.proxy.allow_bypass' : false,
                    'network.proxy.failover_direct' : false,
                    'network.trr.mode' : 5,
                },
            },
        },
    },
    webkit : {driver : 'WebKitWebDriver', capabilities : {}},
};
