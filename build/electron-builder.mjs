// electron-builder's settings. `npm run package` runs it on a folder that holds only the bundled app.

/** The version of Electron that added the fuse for `file://`. */
const FILE_FUSE_SINCE = 29;

/**
 * @param {{ appDir: string, outDir: string, electronVersion: string, electronDist?: string, serverUrl?: string }} options
 * @returns {import('electron-builder').Configuration}
 */
export function builderSettings({ appDir, outDir, electronVersion, electronDist, serverUrl }) {
  return {
    appId: 'app.foyer.hotel',
    productName: 'Foyer',
    artifactName: '${productName}-${version}-${arch}.${ext}',
    directories: { app: appDir, output: outDir, buildResources: 'build' },
    icon: 'build/icon.png',
    electronVersion,
    ...(electronDist && { electronDist }),
    electronLanguages: ['ru', 'en-US', 'en-GB', 'en'],
    // Every library is in the bundle. False tells the builder to neither rebuild nor collect node_modules.
    beforeBuild: () => false,
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableCookieEncryption: true,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      resetAdHocDarwinSignature: true,
      ...(Number.parseInt(electronVersion) >= FILE_FUSE_SINCE && { grantFileProtocolExtraPrivileges: false }),
    },
    // This makes the builder write the feed's files. The app itself asks the server that it was set up with.
    publish: { provider: 'generic', url: `${serverUrl ?? 'https://hotel.example.com'}/downloads/` },
    // On Windows, installer.nsh does this.
    protocols: { name: 'Foyer', schemes: ['foyer'] },
    linux: {
      target: ['AppImage', 'deb'],
      executableName: 'foyer-app',
      category: 'Office',
      maintainer: 'Foyer <foyer@example.com>',
      syncDesktopName: true,
    },
    // By default its menu entry would start it with --no-sandbox.
    appImage: { executableArgs: [] },
    win: { target: 'nsis' },
    // An installation for one user updates without asking for an administrator.
    nsis: { oneClick: true, perMachine: false, include: 'build/installer.nsh', installerLanguages: ['ru_RU', 'en_US'] },
    // The updater on macOS takes the zip.
    mac: { target: ['dmg', 'zip'], category: 'public.app-category.travel' },
  };
}
