// Lets `import OSLog` compile.
@_exported import os
